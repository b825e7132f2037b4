package battleship.cluster;

import akka.actor.typed.ActorRef;
import battleship.cases.Refusal;
import battleship.cases.Scratch;
import battleship.contain.Limits;
import battleship.engine.Engine;
import battleship.exam.Deserted;
import battleship.exam.Exam;
import battleship.exam.Site;
import battleship.load.Plan;
import battleship.load.Watcher;
import battleship.text.Words;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The side that has the job. It listens from the start, and dismisses its workers when it is closed. */
public final class Coordinator implements AutoCloseable {

    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);

    /** What a worker said of a load test, or with no message, that it was lost. */
    record News(Hand from, @Nullable Message message) {}

    private final Post post;
    private final int wanted;
    private final Consumer<String> notices;
    private final Roster roster;
    private final BlockingQueue<News> news = new LinkedBlockingQueue<>();
    private final ActorRef<Reception.Command> reception;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Coordinator(Post post, int wanted, Message.@Nullable Terms terms, Consumer<String> notices) throws Refusal {
        this.post = post;
        this.wanted = wanted;
        this.notices = notices;
        this.roster = new Roster(post.patience(), notices);
        Node node = new Node(post);
        node.cluster().join(node.cluster().selfAddress());
        notices.accept("Listening on " + Node.shown(node.cluster().selfAddress()) + ". Waiting up to "
                + Words.time(post.patience()) + " for " + Words.count(wanted, "worker") + ".");
        this.reception = node.openReception(
                Reception.create(node, new Message.Briefing(terms), new Desk(roster, news, notices)));
        Scratch.beforeRemoval(this::close);
    }

    public static Coordinator ofGrading(Post post, int workers, Exam.Terms terms, Consumer<String> notices)
            throws Refusal {
        return new Coordinator(post, workers, new Message.Terms(terms.limits(), terms.sandboxing()), notices);
    }

    public static Coordinator ofLoad(Post post, int workers, Consumer<String> notices) throws Refusal {
        return new Coordinator(post, workers, null, notices);
    }

    /** The workers as a place to hold an exam. The engine gets a thread for each of their places, and a few in waiting. */
    public Site site(Engine engine, Limits limits) {
        return secrets -> {
            awaitWorkers();
            roster.onResize(places -> engine.widen(places + places / 2 + 1));
            return new RemoteVenue(roster, limits, Scratch.folder(), notices);
        };
    }

    /** Shares out a load test among the workers that come in time. */
    public SharedTrial trial(Plan plan, Watcher watcher) throws IOException {
        List<Hand> hands = awaitWorkers();
        return new SharedTrial(plan, hands.subList(0, Math.min(hands.size(), plan.mostLive())), news, watcher);
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            CompletableFuture<Void> done = new CompletableFuture<>();
            reception.tell(new Reception.Close(done));
            done.completeOnTimeout(null, TIME_TO_LEAVE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        }
    }

    private List<Hand> awaitWorkers() throws IOException {
        try {
            List<Hand> hands = roster.awaitHands(wanted);
            if (hands.isEmpty()) {
                throw new Deserted("no worker came in " + Words.time(post.patience()));
            }
            if (hands.size() < wanted) {
                notices.accept("Only " + hands.size() + " of " + wanted + " workers came. Going on with "
                        + (hands.size() == 1 ? "it." : "them."));
            }
            return hands;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private record Desk(Roster roster, BlockingQueue<News> news, Consumer<String> notices) implements Reception.Host {

        @Override
        public void joined(Hand hand) {
            notice("Worker " + hand.name() + " joined, with " + Words.count(hand.jobs(), "job") + ".");
            roster.add(hand);
        }

        @Override
        public void heard(Hand hand, Message message) {
            if (message instanceof Message.Answer answer) {
                hand.hear(answer);
            } else {
                news.add(new News(hand, message));
            }
        }

        @Override
        public void lost(Hand hand, String reason) {
            notice("Worker " + hand.name() + " is lost: " + reason + ".");
            roster.remove(hand);
            news.add(new News(hand, null));
        }

        @Override
        public void notice(String text) {
            notices.accept(text);
        }
    }
}
