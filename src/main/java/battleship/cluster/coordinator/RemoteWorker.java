package battleship.cluster.coordinator;

import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.actor.typed.javadsl.TimerScheduler;
import battleship.cluster.link.Message;
import battleship.engine.threads.Blocking;
import battleship.io.error.Faults;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.build.ProgramSource;
import battleship.program.process.Limits;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.Worker;
import battleship.tournament.play.Round;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The scheduler's worker for one connection. It uploads each program once, passes on the runs, and stops with the link. */
final class RemoteWorker extends AbstractBehavior<Worker.Command> {
    /** For storing a chunk, or for building on top of a run's own limit. Taking longer shows that the worker hangs. */
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(5);

    private record FromWorker(Message message) implements Worker.Command {}

    /** A chunk has been read from this machine's files. */
    private record Loaded(ProgramUpload upload, Message chunk) implements Worker.Command {}

    private record Overdue(Duration limit) implements Worker.Command {}

    private record Disconnected() implements Worker.Command {}

    static Behavior<Worker.Command> create(
            WorkerConnection.Joined worker, Limits limits, Executor blocking, Consumer<String> notices) {
        return Behaviors.setup(context ->
                Behaviors.withTimers(timers -> new RemoteWorker(context, timers, worker, limits, blocking, notices)));
    }

    private final TimerScheduler<Worker.Command> timers;
    private final WorkerConnection.Joined worker;
    private final Duration longestRun;
    private final Executor blocking;
    private final Consumer<String> notices;
    private final Map<ProgramSource, Integer> numbers = new HashMap<>();
    private final Map<Integer, ProgramUpload> uploads = new HashMap<>();
    private final Map<Long, Worker.Run> running = new HashMap<>();
    private final Set<ProgramSource> handedBack = new HashSet<>();
    private int programsSeen;

    private RemoteWorker(
            ActorContext<Worker.Command> context,
            TimerScheduler<Worker.Command> timers,
            WorkerConnection.Joined worker,
            Limits limits,
            Executor blocking,
            Consumer<String> notices) {
        super(context);
        this.timers = timers;
        this.worker = worker;
        this.longestRun = limits.longestRun();
        this.blocking = blocking;
        this.notices = notices;
        context.watchWith(worker.connection(), new Disconnected());
        worker.connection()
                .tell(new WorkerConnection.Subscribe(context.messageAdapter(
                        WorkerConnection.Inbound.class, inbound -> new FromWorker(inbound.message()))));
    }

    @Override
    public Receive<Worker.Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Worker.Run.class, this::onRun)
                .onMessage(Loaded.class, this::onLoaded)
                .onMessage(FromWorker.class, from -> onFromWorker(from.message()))
                .onMessage(Overdue.class, this::onOverdue)
                .onMessage(Disconnected.class, gone -> Behaviors.stopped())
                .build();
    }

    private Behavior<Worker.Command> onRun(Worker.Run run) throws UserException {
        running.put(run.id(), run);
        Integer number = numbers.get(run.program());
        if (number == null) {
            ProgramUpload upload = new ProgramUpload(++programsSeen, run.program());
            numbers.put(run.program(), programsSeen);
            uploads.put(programsSeen, upload);
            continueUpload(upload);
        } else if (!uploads.containsKey(number)) {
            request(run, number);
        }
        return this;
    }

    private void continueUpload(ProgramUpload upload) {
        if (upload.hasMore()) {
            // A chunk that cannot be read is as one that the worker could not store.
            getContext()
                    .pipeToSelf(
                            Blocking.call(upload::next, blocking),
                            (chunk, fault) -> fault == null
                                    ? new Loaded(upload, chunk)
                                    : new FromWorker(new Message.Stored(upload.number(), Faults.reason(fault))));
            return;
        }
        uploads.remove(upload.number());
        worker.peer().send(upload.definition());
        runsOf(upload.program()).forEach(run -> request(run, upload.number()));
    }

    private void request(Worker.Run run, int program) {
        worker.peer().send(new Message.RunRequest(run.id(), program, run.exchange()));
        Duration timeToRun =
                TIME_TO_ANSWER.plus(longestRun.multipliedBy(run.exchange() instanceof Round round ? round.games() : 1));
        timers.startSingleTimer(run.id(), new Overdue(timeToRun), timeToRun);
    }

    private Behavior<Worker.Command> onLoaded(Loaded loaded) {
        worker.peer().send(loaded.chunk());
        timers.startSingleTimer(loaded.upload(), new Overdue(TIME_TO_ANSWER), TIME_TO_ANSWER);
        return this;
    }

    private Behavior<Worker.Command> onFromWorker(Message message) {
        if (message instanceof Message.RunReply reply) {
            timers.cancel(reply.id());
            finish(reply.id(), reply.outcome());
            return this;
        }
        Message.Stored stored = (Message.Stored) message;
        ProgramUpload upload = Objects.requireNonNull(uploads.get(stored.program()));
        timers.cancel(upload);
        String failure = stored.failure();
        if (failure == null) {
            continueUpload(upload);
        } else {
            // The program's next run here starts the upload again.
            uploads.remove(upload.number());
            numbers.remove(upload.program());
            runsOf(upload.program()).forEach(run -> finish(run.id(), new RunOutcome.Failed(failure)));
        }
        return this;
    }

    /** A reply that nobody waits for is dropped, so none counts twice. */
    private void finish(long id, RunOutcome outcome) {
        Worker.Run run = running.remove(id);
        if (run == null) {
            return;
        }
        if (outcome instanceof RunOutcome.Failed failed) {
            run.reply(new RunOutcome.Failed("worker " + worker.peer().name() + ": " + failed.reason()));
        } else if (outcome instanceof RunOutcome.MissingTool missing) {
            handBack(run, missing);
        } else if (outcome instanceof RunOutcome.CompileError && run.exchange() != null) {
            handBack(run, new RunOutcome.MissingTool("it compiled on another worker, but not on this one", true));
        } else {
            run.reply(outcome);
        }
    }

    private void handBack(Worker.Run run, RunOutcome.MissingTool missing) {
        if (handedBack.add(run.program())) {
            notices.accept("Worker " + worker.peer().name() + " hands back "
                    + run.program().origin() + ": " + missing.reason());
        }
        run.reply(new RunOutcome.MissingTool(missing.reason() + " (on every worker)", missing.endsGrading()));
    }

    private List<Worker.Run> runsOf(ProgramSource program) {
        return running.values().stream()
                .filter(run -> run.program().equals(program))
                .toList();
    }

    private Behavior<Worker.Command> onOverdue(Overdue overdue) {
        worker.connection().tell(new WorkerConnection.Drop("it gave no answer in " + Messages.time(overdue.limit())));
        return this;
    }
}
