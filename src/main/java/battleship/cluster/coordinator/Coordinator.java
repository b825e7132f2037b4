package battleship.cluster.coordinator;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.cluster.link.Link;
import battleship.cluster.link.Message;
import battleship.cluster.link.Node;
import battleship.cluster.link.NodeSettings;
import battleship.engine.runtime.Actors;
import battleship.io.Shutdown;
import battleship.io.error.MachineException;
import battleship.io.message.Messages;
import battleship.load.measure.FinalStats;
import battleship.load.measure.LoadListener;
import battleship.load.measure.LoadPlan;
import battleship.program.process.Limits;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.CachingWorker;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunCache;
import battleship.program.scheduler.RunQueue;
import battleship.program.scheduler.Scheduler;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The side that has the job. It listens from the start, and dismisses its workers when it is closed. */
public final class Coordinator implements AutoCloseable {
    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);

    private final NodeSettings settings;
    private final int wanted;
    private final Consumer<String> notices;
    private final Node node;
    private volatile Actors.@Nullable Service<WorkerRegistry.Command> registry;
    private volatile boolean closed;

    /** A coordinator that waits for this many workers. */
    public Coordinator(NodeSettings settings, int wanted, Consumer<String> notices) throws IOException {
        this.settings = settings;
        this.wanted = wanted;
        // Workers that leave because they were dismissed are no news.
        this.notices = notice -> {
            if (!closed) {
                notices.accept(notice);
            }
        };
        this.node = new Node(settings);
        node.cluster().join(node.cluster().selfAddress());
    }

    /** Takes workers for grading from now on. Their files and inputs are read on the {@code blocking} pool. */
    public ExecutionBackend grading(
            Limits limits,
            SandboxSettings sandbox,
            Optional<RunCache> cache,
            Consumer<SandboxKind> used,
            Executor blocking)
            throws IOException {
        ActorRef<Scheduler.Command> scheduler = node.actors()
                .spawn(Scheduler.create(settings.waitLimit(), notices), "scheduler")
                .ref();
        ActorRef<WorkerRegistry.Command> workers =
                listen(new Message.GradingJob(limits, sandbox, cache.isPresent()), worker -> {
                    used.accept(Objects.requireNonNull(worker.sandbox()));
                    scheduler.tell(new Scheduler.Join(
                            worker.jobs(),
                            CachingWorker.around(RemoteWorker.create(worker, limits, blocking, notices), cache)));
                });
        return secrets -> {
            awaitWorkers(workers);
            return new RunQueue(scheduler);
        };
    }

    /** Waits for workers, and returns the test as they will share it out. It runs until the given future cancels it. */
    public IOFunction<CompletableFuture<?>, FinalStats> loadTest(LoadPlan plan, LoadListener listener)
            throws IOException {
        List<WorkerConnection.Joined> present = awaitWorkers(listen(new Message.LoadJob(), worker -> {}));
        List<WorkerConnection.Joined> workers = present.subList(0, Math.min(present.size(), plan.mostLive()));
        return cancelled -> {
            CompletableFuture<FinalStats> result = new CompletableFuture<>();
            Actors.await(node.actors().run(DistributedLoadTest.create(plan, workers, listener, cancelled, result)));
            return result.join();
        };
    }

    @Override
    public void close() {
        Actors.Service<WorkerRegistry.Command> open = closed ? null : registry;
        closed = true;
        if (open != null) {
            open.ref().tell(new WorkerRegistry.Close());
            open.stopped()
                    .completeOnTimeout(null, TIME_TO_LEAVE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        }
    }

    private ActorRef<WorkerRegistry.Command> listen(Message.JobConfig job, Consumer<WorkerConnection.Joined> onJoin)
            throws IOException {
        WorkerConnection.Settings connection =
                new WorkerConnection.Settings(job, settings.waitLimit(), settings.lostAfter(), notices);
        notices.accept("Listening on " + node.name() + ". Waiting up to " + Messages.time(settings.waitLimit())
                + " for " + Messages.count(wanted, "worker") + ".");
        registry = node.actors().spawn(WorkerRegistry.create(node, connection, onJoin), "registry");
        ActorRef<WorkerRegistry.Command> workers = registry.ref();
        Behavior<String> inbox = Behaviors.receiveMessage(invitation -> {
            workers.tell(new WorkerRegistry.Invited(invitation));
            return Behaviors.same();
        });
        node.actors().spawn(inbox, Link.INVITATIONS);
        Shutdown.onExit(this::close);
        return workers;
    }

    private List<WorkerConnection.Joined> awaitWorkers(ActorRef<WorkerRegistry.Command> workers) throws IOException {
        CompletableFuture<List<WorkerConnection.Joined>> answer = new CompletableFuture<>();
        workers.tell(new WorkerRegistry.Await(wanted, answer));
        List<WorkerConnection.Joined> present = Actors.await(answer);
        if (present.isEmpty()) {
            throw new MachineException("no worker came in " + Messages.time(settings.waitLimit()));
        }
        if (present.size() < wanted) {
            notices.accept("Only " + present.size() + " of " + wanted + " workers came. Going on with "
                    + (present.size() == 1 ? "it." : "them."));
        }
        return present;
    }
}
