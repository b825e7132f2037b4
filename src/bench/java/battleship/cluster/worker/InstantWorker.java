package battleship.cluster.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import akka.actor.Address;
import akka.actor.typed.javadsl.Behaviors;
import battleship.cluster.link.Endpoint;
import battleship.cluster.link.Keys;
import battleship.cluster.link.Link;
import battleship.cluster.link.Message;
import battleship.cluster.link.Node;
import battleship.cluster.link.NodeSettings;
import battleship.cluster.link.Peer;
import battleship.engine.runtime.Actors;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.program.process.RunResult;
import battleship.program.process.SandboxKind;
import battleship.program.process.Usage;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.support.NaiveModel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** For the benchmark: a worker that runs nothing and answers at once, so that the coordinator is what limits the pace. */
public final class InstantWorker {
    private InstantWorker() {}

    /** Takes the coordinator's address and the folder of keys. */
    public static void main(String[] args) throws Exception {
        Duration minute = Duration.ofMinutes(1);
        Node node = new Node(new NodeSettings(Endpoint.PRIVATE, Keys.in(Path.of(args[1])), minute, minute));
        Address coordinator = node.addressOf(Endpoint.parse(args[0]));
        node.cluster().joinSeedNodes(List.of(coordinator));
        // This class, which is in no jar, is the first of its package, and so leaves the package without a version.
        String version = Message.VERSION.replace(
                "unpackaged", Messages.class.getPackage().getImplementationVersion());
        Map<String, byte[]> answers = new HashMap<>();
        Actors.await(node.actors().run(Behaviors.<Peer.Event>setup(context -> {
            Link link = Link.invite(node, coordinator, context.getSelf());
            link.send(new Message.Greeting(version, 64));
            return Behaviors.receiveMessage(event -> {
                if (!(event instanceof Peer.Received received)) {
                    return Behaviors.stopped();
                } else if (received.message() instanceof Message.JobConfig) {
                    link.send(new Message.Accepted(SandboxKind.NONE));
                } else if (received.message() instanceof Message.Upload upload) {
                    link.send(new Message.Stored(upload.program(), null));
                } else if (received.message() instanceof Message.RunRequest request) {
                    link.send(new Message.RunReply(request.id(), answer(request.exchange(), answers)));
                } else if (received.message() instanceof Message.JobOver) {
                    link.close();
                }
                return Behaviors.same();
            });
        })));
    }

    private static RunOutcome answer(Exchange exchange, Map<String, byte[]> answers) {
        if (!(exchange instanceof Exchange.WholeInput whole)) {
            return new RunOutcome.Built("");
        }
        byte[] input = Uncheck.get(whole.input()::readAll);
        byte[] output = answers.computeIfAbsent(
                new String(input, UTF_8), text -> NaiveModel.answer(text).getBytes(UTF_8));
        return new RunOutcome.Ran(new RunResult(RunResult.End.EXITED, 0, Bytes.of(output), "", Usage.NONE));
    }
}
