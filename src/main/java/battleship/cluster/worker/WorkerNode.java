package battleship.cluster.worker;

import akka.actor.Address;
import battleship.cluster.link.Endpoint;
import battleship.cluster.link.Link;
import battleship.cluster.link.Message;
import battleship.cluster.link.Node;
import battleship.cluster.link.NodeSettings;
import battleship.cluster.link.Peer;
import battleship.engine.runtime.Actors;
import battleship.engine.threads.Blocking;
import battleship.io.Shutdown;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.file.TempFiles;
import battleship.io.message.Messages;
import battleship.program.build.Fingerprints;
import battleship.program.build.ProgramBuilder;
import battleship.program.process.ProcessRunner;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.LocalWorker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The side that does the work. It serves one job, and leaves it to the end of the process to end its programs. */
public final class WorkerNode {
    /** Akka has no word of when a message has left, so a worker that ends gives its last one this long. */
    private static final Duration TIME_TO_LEAVE = Duration.ofMillis(300);

    private final Endpoint coordinator;
    private final NodeSettings settings;
    private final int jobs;
    private final SandboxMode sandbox;
    private final Consumer<String> notices;

    private volatile @Nullable AtomicLong runs;

    public WorkerNode(
            Endpoint coordinator, NodeSettings settings, int jobs, SandboxMode sandbox, Consumer<String> notices) {
        this.sandbox = sandbox;
        this.coordinator = coordinator;
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
    }

    /**
     * Returns when the job is over.
     *
     * @throws MachineException if the coordinator never came, or was lost
     */
    public void serve() throws IOException, InterruptedException {
        checkAddresses();
        Node node = new Node(settings);
        notices.accept("Listening on " + node.name() + ". Waiting up to " + Messages.time(settings.waitLimit())
                + " for the coordinator at " + coordinator + ".");
        TlsProbe.await(coordinator, settings);
        Address address = node.addressOf(coordinator);
        node.cluster().joinSeedNodes(List.of(address));
        Peer.Opener link = events -> closedOnExit(Link.invite(node, address, events));
        var connection = new CoordinatorConnection.Settings(
                node.name(),
                jobs,
                settings.waitLimit(),
                settings.lostAfter(),
                (config, peer) -> Blocking.call(() -> setUp(config, peer, node.actors()), Blocking.OWN_THREAD));
        try {
            Actors.await(node.actors().run(CoordinatorConnection.create(link, connection)));
        } catch (MachineException lost) {
            // After Ctrl-C it was this worker that closed the link.
            if (!Shutdown.hasBegun()) {
                throw lost;
            }
            return;
        }
        AtomicLong done = runs;
        notices.accept("The job is over."
                + (done == null ? "" : " This worker did " + Messages.count(done.get(), "run") + "."));
    }

    private static Peer closedOnExit(Peer peer) {
        Shutdown.onExit(() -> {
            peer.close();
            LockSupport.parkNanos(TIME_TO_LEAVE.toNanos());
        });
        return peer;
    }

    private void checkAddresses() throws IOException {
        if (settings.listen().address().isLoopbackAddress() && !coordinator.isThisMachine()) {
            throw new UserException(
                    "battleship worker: " + coordinator
                            + " is another machine, which must be able to reach this one; add --listen with this machine's address");
        }
        if (coordinator.port() == 0 || coordinator.equals(settings.listen())) {
            throw new UserException("battleship worker: --join " + coordinator
                    + " is not the coordinator's port; give the address that it says it listens on");
        }
    }

    private CoordinatorConnection.SetUp setUp(Message.JobConfig config, Peer peer, Actors actors) throws IOException {
        CoordinatorConnection.SetUp ready = config instanceof Message.GradingJob grading
                ? grading(grading, peer, actors)
                : new CoordinatorConnection.SetUp(LoadWorker.create(jobs, peer::send), null);
        notices.accept("Joined, with " + Messages.count(jobs, "job") + ".");
        return ready;
    }

    /** Either side may ask for a sandbox, and one of them must say so if there is to be none. */
    private SandboxSettings sandboxFor(SandboxSettings asked) throws UserException {
        if (sandbox == SandboxMode.OFF && asked.mode() != SandboxMode.AUTO && asked.mode() != SandboxMode.OFF) {
            throw new UserException(
                    "battleship worker: it has --sandbox off, and the coordinator --sandbox " + asked.mode());
        }
        return sandbox == SandboxMode.AUTO ? asked.withoutFallback() : new SandboxSettings(sandbox, asked.user());
    }

    private CoordinatorConnection.SetUp grading(Message.GradingJob job, Peer peer, Actors actors) throws IOException {
        // Made first, since the sandbox hides the temporary folders that exist when it is set up.
        Path folder = TempFiles.folder();
        ProcessRunner runner =
                sandboxFor(job.sandbox()).runner(List.of(settings.keys().file()), notices);
        ProgramBuilder builder = new ProgramBuilder(
                runner,
                job.limits().memory(),
                Optional.empty(),
                job.fingerprints() ? Optional.of(new Fingerprints(List.of())) : Optional.empty());
        AtomicLong count = new AtomicLong();
        runs = count;
        return new CoordinatorConnection.SetUp(
                GradingWorker.create(
                        LocalWorker.create(runner, builder, job.limits(), actors), folder, count, peer::send),
                runner.sandbox());
    }
}
