package battleship.cluster;

import akka.actor.Address;
import akka.cluster.Member;
import battleship.cases.Refusal;
import battleship.cases.Scratch;
import battleship.exam.Deserted;
import battleship.text.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The side that does the work. It serves one job, on the calling thread, and leaves the process to end its programs. */
public final class Worker {

    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(30);

    /** Akka has no word of when a message has left, so a worker that ends gives its last one this long. */
    private static final Duration TIME_TO_LEAVE = Duration.ofMillis(300);

    private sealed interface Event {}

    private record Heard(Message message) implements Event {}

    private record Broken() implements Event {}

    private record Crashed(Throwable cause) implements Event {}

    private final Endpoint coordinator;
    private final Address address;
    private final Post post;
    private final int jobs;
    private final Consumer<String> notices;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private @Nullable Workbench workbench;
    private @Nullable Consumer<Message> duty;

    public Worker(Endpoint coordinator, Post post, int jobs, Consumer<String> notices) {
        this.coordinator = coordinator;
        this.address = Node.addressOf(coordinator);
        this.post = post;
        this.jobs = jobs;
        this.notices = notices;
    }

    /**
     * Returns when the job is over.
     *
     * @throws Deserted if the coordinator never came, or was lost
     */
    public void serve() throws IOException, InterruptedException {
        if (post.listen().address().isLoopbackAddress() && !coordinator.isThisMachine()) {
            throw new Refusal(
                    "battleship worker: " + coordinator
                            + " is another machine, which must be able to reach this one; add --listen with this machine's address");
        }
        Node node = new Node(post);
        notices.accept("Listening on " + Node.shown(node.cluster().selfAddress()) + ". Waiting up to "
                + Words.time(post.patience()) + " for the coordinator at " + coordinator + ".");
        Knock.at(coordinator, post);
        node.cluster().joinSeedNodes(List.of(address));
        Link link = new Link(node.system());
        Scratch.beforeRemoval(() -> {
            link.cut();
            LockSupport.parkNanos(TIME_TO_LEAVE.toNanos());
        });
        link.send(new Message.Greeting(Message.VERSION, jobs));
        attend(join(node, link), node, link);
        notices.accept("The job is over."
                + (workbench == null ? "" : " This worker did " + Words.count(workbench.runs(), "run") + "."));
    }

    /** Returns the first word from the coordinator. */
    private Event join(Node node, Link link) throws IOException, InterruptedException {
        String invitation = link.invite(message -> events.add(new Heard(message)), () -> events.add(new Broken()));
        long deadline = System.nanoTime() + TIME_TO_JOIN.toNanos();
        while (System.nanoTime() - deadline < 0) {
            if (StreamSupport.stream(node.cluster().state().getMembers().spliterator(), false)
                    .map(Member::address)
                    .anyMatch(address::equals)) {
                node.doorAt(address).tell(invitation);
            }
            Event first = events.poll(100, TimeUnit.MILLISECONDS);
            if (first != null) {
                return first;
            }
        }
        throw new Deserted("the coordinator did not admit this worker in " + Words.time(TIME_TO_JOIN)
                + ". It must be able to reach " + Node.shown(node.cluster().selfAddress())
                + ", and --join must name the address of its --listen");
    }

    private void attend(Event first, Node node, Link link) throws IOException, InterruptedException {
        for (Event event = first; ; event = events.poll(Node.LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS)) {
            if (event instanceof Crashed crashed) {
                if (crashed.cause() instanceof Error error) {
                    throw error;
                }
                throw new IllegalStateException(crashed.cause());
            }
            if (event instanceof Broken || (event == null && node.hasLost(address))) {
                throw new Deserted("lost the coordinator at " + coordinator + ", or it has given up on this worker");
            }
            if (event instanceof Heard heard && !obey(heard.message(), link)) {
                return;
            }
        }
    }

    /** Returns whether there is more to come. */
    private boolean obey(Message message, Link link) throws IOException {
        if (message instanceof Message.Refused refused) {
            throw new Refusal("battleship worker: refused: " + refused.reason());
        }
        if (message instanceof Message.Dismissed) {
            return false;
        }
        if (message instanceof Message.Briefing briefing) {
            duty = takeUp(briefing.terms(), link);
            notices.accept("Joined, with " + Words.count(jobs, "job") + ".");
        } else {
            Objects.requireNonNull(duty).accept(message);
        }
        return true;
    }

    private Consumer<Message> takeUp(Message.@Nullable Terms terms, Link link) throws IOException {
        if (terms == null) {
            return new LoadShare(jobs, link::send, fault -> events.add(new Crashed(fault)))::take;
        }
        try {
            workbench = new Workbench(terms, post.keys(), link::send);
            return workbench::take;
        } catch (Refusal unfit) {
            link.send(new Message.Refused(String.valueOf(unfit.getMessage())));
            LockSupport.parkNanos(TIME_TO_LEAVE.toNanos());
            throw unfit;
        }
    }
}
