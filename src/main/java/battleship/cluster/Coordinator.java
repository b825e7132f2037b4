package battleship.cluster;

import akka.actor.typed.ActorRef;
import battleship.engine.Engine;
import battleship.io.Messages;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.judge.Grader;
import battleship.judge.NoWorkerException;
import battleship.judge.Site;
import battleship.load.LoadListener;
import battleship.load.LoadPlan;
import battleship.sandbox.Limits;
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

/** The side that has the job. It listens from the start, and dismisses its workers when it is closed. */
public final class Coordinator implements AutoCloseable {

    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);

    /** What becomes of a worker in a load test. */
    sealed interface News {
        RemoteWorker from();
    }

    record Said(RemoteWorker from, Message message) implements News {}

    record Vanished(RemoteWorker from) implements News {}

    private final NodeSettings settings;
    private final int wanted;
    private final Consumer<String> notices;
    private final Roster roster;
    private final BlockingQueue<News> news = new LinkedBlockingQueue<>();
    private final ActorRef<WorkerRegistry.Command> reception;
    private final AtomicBoolean closed = new AtomicBoolean();

    private Coordinator(NodeSettings settings, int wanted, Message.JobConfig config, Consumer<String> notices)
            throws UserException {
        this.settings = settings;
        this.wanted = wanted;
        this.notices = notices;
        this.roster = new Roster(settings.waitLimit(), notices);
        Node node = new Node(settings);
        node.cluster().join(node.cluster().selfAddress());
        notices.accept("Listening on " + Node.shown(node.cluster().selfAddress()) + ". Waiting up to "
                + Messages.time(settings.waitLimit()) + " for " + Messages.count(wanted, "worker") + ".");
        Desk desk = new Desk(roster, news, notices);
        this.reception = node.openReception(WorkerRegistry.create(node, config, desk));
        node.onFatalError(error -> roster.workers()
                .forEach(worker -> desk.lost(worker, "a fault on the coordinator: " + Messages.fault(error))));
        TempFiles.onExit(this::close);
    }

    public static Coordinator ofGrading(
            NodeSettings settings, int workers, Grader.Terms terms, Consumer<String> notices) throws UserException {
        return new Coordinator(settings, workers, new Message.Grading(terms.limits(), terms.sandboxMode()), notices);
    }

    public static Coordinator ofLoad(NodeSettings settings, int workers, Consumer<String> notices)
            throws UserException {
        return new Coordinator(settings, workers, new Message.LoadTest(), notices);
    }

    /** The workers as a place to hold an exam. The engine gets a thread for each of their places, and a few in waiting. */
    public Site site(Engine engine, Limits limits) {
        return secrets -> {
            awaitWorkers();
            roster.onResize(places -> engine.widen(places + places / 2 + 1));
            return new RemoteVenue(roster, limits, TempFiles.folder(), notices);
        };
    }

    /** Shares out a load test among the workers that come in time. */
    public DistributedLoadTest trial(LoadPlan plan, LoadListener listener) throws IOException {
        List<RemoteWorker> workers = awaitWorkers();
        return new DistributedLoadTest(
                plan, workers.subList(0, Math.min(workers.size(), plan.mostLive())), news, listener);
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            CompletableFuture<Void> done = new CompletableFuture<>();
            reception.tell(new WorkerRegistry.Close(done));
            done.completeOnTimeout(null, TIME_TO_LEAVE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        }
    }

    private List<RemoteWorker> awaitWorkers() throws IOException {
        try {
            List<RemoteWorker> workers = roster.awaitWorkers(wanted);
            if (workers.isEmpty()) {
                throw new NoWorkerException("no worker came in " + Messages.time(settings.waitLimit()));
            }
            if (workers.size() < wanted) {
                notices.accept("Only " + workers.size() + " of " + wanted + " workers came. Going on with "
                        + (workers.size() == 1 ? "it." : "them."));
            }
            return workers;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private record Desk(Roster roster, BlockingQueue<News> news, Consumer<String> notices)
            implements WorkerRegistry.Host {

        @Override
        public void joined(RemoteWorker worker) {
            notice("Worker " + worker.name() + " joined, with " + Messages.count(worker.jobs(), "job") + ".");
            roster.add(worker);
        }

        @Override
        public void heard(RemoteWorker worker, Message message) {
            if (message instanceof Message.Answer answer) {
                worker.hear(answer);
            } else {
                news.add(new Said(worker, message));
            }
        }

        @Override
        public void lost(RemoteWorker worker, String reason) {
            if (roster.workers().contains(worker)) {
                notice("Worker " + worker.name() + " is lost: " + reason + ".");
                roster.remove(worker);
                news.add(new Vanished(worker));
                worker.lose(reason);
            }
        }

        @Override
        public void notice(String text) {
            notices.accept(text);
        }
    }
}
