package battleship.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Messages;
import battleship.sandbox.RunResult;
import battleship.support.NaiveModel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** For the benchmark: a worker that runs nothing and answers at once, so that the coordinator is what limits the pace. */
public final class InstantWorker {

    private InstantWorker() {}

    /** Takes the coordinator's address and the folder of keys. */
    public static void main(String[] args) throws Exception {
        Node node = new Node(new NodeSettings(
                Endpoint.PRIVATE, Keys.in(Path.of(args[1])), Duration.ofMinutes(1), Duration.ofMinutes(1)));
        var coordinator = Node.addressOf(Endpoint.parse(args[0]));
        node.cluster().joinSeedNodes(List.of(coordinator));
        Link link = new Link(node.system());
        Map<String, byte[]> answers = new HashMap<>();
        CountDownLatch over = new CountDownLatch(1);
        String invitation = link.invite(
                message -> {
                    if (message instanceof Message.JobConfig) {
                        link.send(new Message.Accepted(List.of()));
                    } else if (message instanceof Message.Delivery delivery) {
                        link.send(new Message.Done(delivery.id()));
                    } else if (message instanceof Message.RunRequest request) {
                        link.send(answer(request, answers));
                    } else if (message instanceof Message.Dismissed) {
                        link.cut();
                    }
                },
                over::countDown);
        // This class, which is in no jar, is the first of its package, and so leaves the package without a version.
        String version = Message.VERSION.replace(
                "unpackaged", Messages.class.getPackage().getImplementationVersion());
        link.send(new Message.Greeting(version, 64));
        while (!over.await(1, TimeUnit.SECONDS)) {
            node.doorAt(coordinator).tell(invitation);
        }
    }

    private static Message answer(Message.RunRequest request, Map<String, byte[]> answers) {
        if (request.input() == null) {
            return new Message.Done(request.id());
        }
        byte[] output = answers.computeIfAbsent(
                new String(request.input(), UTF_8),
                input -> NaiveModel.answer(input).getBytes(UTF_8));
        return new Message.Ran(request.id(), new RunResult(RunResult.End.EXITED, 0, output, "", Duration.ZERO));
    }
}
