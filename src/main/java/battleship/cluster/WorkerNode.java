package battleship.cluster;

import akka.actor.Address;
import akka.cluster.Member;
import battleship.io.Messages;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.judge.NoWorkerException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The side that does the work. It serves one job, on the calling thread, and leaves the process to end its programs. */
public final class WorkerNode {

    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(30);

    /** Akka has no word of when a message has left, so a worker that ends gives its last one this long. */
    private static final Duration TIME_TO_LEAVE = Duration.ofMillis(300);

    private sealed interface Event {}

    private record Heard(Message message) implements Event {}

    private record Broken() implements Event {}

    private record Crashed(Throwable cause) implements Event {}

    private final Endpoint coordinator;
    private final Address address;
    private final NodeSettings settings;
    private final int jobs;
    private final Consumer<String> notices;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private volatile boolean leaving;
    private @Nullable GradingWorker workbench;
    private @Nullable Consumer<Message> duty;

    public WorkerNode(Endpoint coordinator, NodeSettings settings, int jobs, Consumer<String> notices) {
        this.coordinator = coordinator;
        this.address = Node.addressOf(coordinator);
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
    }

    /**
     * Returns when the job is over.
     *
     * @throws NoWorkerException if the coordinator never came, or was lost
     */
    public void serve() throws IOException, InterruptedException {
        if (settings.listen().address().isLoopbackAddress() && !coordinator.isThisMachine()) {
            throw new UserException(
                    "battleship worker: " + coordinator
                            + " is another machine, which must be able to reach this one; add --listen with this machine's address");
        }
        if (coordinator.port() == 0 || coordinator.equals(settings.listen())) {
            throw new UserException("battleship worker: --join " + coordinator
                    + " is not the coordinator's port; give the address that it says it listens on");
        }
        Node node = new Node(settings);
        node.onFatalError(error -> events.add(new Crashed(error)));
        notices.accept("Listening on " + Node.shown(node.cluster().selfAddress()) + ". Waiting up to "
                + Messages.time(settings.waitLimit()) + " for the coordinator at " + coordinator + ".");
        TlsProbe.at(coordinator, settings);
        node.cluster().joinSeedNodes(List.of(address));
        Link link = new Link(node.system());
        TempFiles.onExit(() -> {
            leaving = true;
            link.cut();
            LockSupport.parkNanos(TIME_TO_LEAVE.toNanos());
        });
        link.send(new Message.Greeting(Message.VERSION, jobs));
        attend(join(node, link), node, link);
        notices.accept("The job is over."
                + (workbench == null ? "" : " This worker did " + Messages.count(workbench.runs(), "run") + "."));
    }

    /** Returns the first word from the coordinator. */
    private Event join(Node node, Link link) throws IOException, InterruptedException {
        String invitation = link.invite(message -> events.add(new Heard(message)), () -> {
            if (!leaving) {
                events.add(new Broken());
            }
        });
        long deadline = System.nanoTime() + TIME_TO_JOIN.toNanos();
        while (System.nanoTime() - deadline < 0) {
            if (node.memberAt(address).isPresent()) {
                node.doorAt(address).tell(invitation);
            }
            Event first = events.poll(100, TimeUnit.MILLISECONDS);
            if (first != null) {
                return first;
            }
        }
        throw new NoWorkerException("the coordinator did not admit this worker in " + Messages.time(TIME_TO_JOIN)
                + ". It must be able to reach " + Node.shown(node.cluster().selfAddress())
                + ", and --join must name the address of its --listen");
    }

    private void attend(Event first, Node node, Link link) throws IOException, InterruptedException {
        Optional<Member> member = node.memberAt(address);
        for (Event event = first; ; event = events.poll(Node.LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS)) {
            if (event instanceof Crashed crashed) {
                if (crashed.cause() instanceof Error error) {
                    throw error;
                }
                throw new IllegalStateException(crashed.cause());
            }
            if (event instanceof Broken
                    || (event == null && member.map(node::hasLost).orElse(true))) {
                throw new NoWorkerException(
                        "lost the coordinator at " + coordinator + ", or it has given up on this worker");
            }
            if (event instanceof Heard heard && !obey(heard.message(), link)) {
                return;
            }
        }
    }

    /** Returns whether there is more to come. */
    private boolean obey(Message message, Link link) throws IOException {
        if (message instanceof Message.Refused refused) {
            throw new UserException("battleship worker: refused: " + refused.reason());
        }
        if (message instanceof Message.Dismissed) {
            return false;
        }
        if (message instanceof Message.JobConfig config) {
            duty = takeUp(config, link);
            notices.accept("Joined, with " + Messages.count(jobs, "job") + ".");
        } else {
            Objects.requireNonNull(duty).accept(message);
        }
        return true;
    }

    private Consumer<Message> takeUp(Message.JobConfig config, Link link) throws IOException {
        if (!(config instanceof Message.Grading terms)) {
            return new LoadWorker(jobs, link::send, fault -> events.add(new Crashed(fault)))::take;
        }
        try {
            workbench = new GradingWorker(terms, settings.keys(), link::send);
            return workbench::take;
        } catch (UserException unfit) {
            link.send(new Message.Refused(String.valueOf(unfit.getMessage())));
            LockSupport.parkNanos(TIME_TO_LEAVE.toNanos());
            throw unfit;
        }
    }
}
