package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.actor.typed.javadsl.TimerScheduler;
import battleship.io.message.Messages;
import battleship.program.build.ProgramSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each build and run to a worker with a free slot, by rank and then by age, and sees it through to exactly one outcome.
 *
 * <p>A task is tried again on another worker if its own is lost, fails or lacks a tool. A task that no worker can take waits for one to join.
 */
public final class Scheduler extends AbstractBehavior<Scheduler.Command> {
    /** A run that this many workers were lost over is probably what ends them. */
    private static final int MOST_LOSSES = 3;

    public sealed interface Command {}

    /** Starts a worker that takes this many tasks at once. */
    public record Join(int slots, Behavior<Worker.Command> worker) implements Command {}

    /**
     * Asks for a run, or without an exchange for a build.
     *
     * @param wanted asked each time the task is about to start
     * @param judged until then the run keeps its slot, so that outputs cannot pile up in the heap
     */
    record Submit(
            int rank,
            ProgramSource program,
            @Nullable Exchange exchange,
            BooleanSupplier wanted,
            CompletableFuture<RunOutcome> outcome,
            CompletionStage<?> judged)
            implements Command {}

    private record Replied(Worker.Reply reply) implements Command {}

    private record Judged(WorkerSlots worker) implements Command {}

    private record WorkerLost(WorkerSlots worker) implements Command {}

    private record WaitOver() implements Command {}

    /** A scheduler whose tasks wait this long for a worker, which it says through {@code notices}. */
    public static Behavior<Command> create(Duration waitLimit, Consumer<String> notices) {
        return Behaviors.setup(
                context -> Behaviors.withTimers(timers -> new Scheduler(context, timers, waitLimit, notices)));
    }

    private final TimerScheduler<Command> timers;
    private final Duration waitLimit;
    private final Consumer<String> notices;
    private final ActorRef<Worker.Reply> replies;
    private final List<WorkerSlots> workers = new ArrayList<>();
    private final NavigableSet<Task> queued = new TreeSet<>(Task.IN_TURN);
    private final List<Task> unassignable = new ArrayList<>();
    private long submitted;

    /** No worker came for the unassignable tasks, so later ones do not wait again until the workers change. */
    private boolean waitExpired;

    private Scheduler(
            ActorContext<Command> context,
            TimerScheduler<Command> timers,
            Duration waitLimit,
            Consumer<String> notices) {
        super(context);
        this.timers = timers;
        this.waitLimit = waitLimit;
        this.notices = notices;
        this.replies = context.messageAdapter(Worker.Reply.class, Replied::new);
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Submit.class, this::onSubmit)
                .onMessage(Replied.class, replied -> onReply(replied.reply()))
                .onMessage(Judged.class, judged -> onJudged(judged.worker()))
                .onMessage(Join.class, this::onJoin)
                .onMessage(WorkerLost.class, lost -> onLost(lost.worker()))
                .onMessage(WaitOver.class, over -> onWaitOver())
                .build();
    }

    private Behavior<Command> onSubmit(Submit request) {
        enqueue(new Task(submitted++, request));
        return assign();
    }

    private Behavior<Command> onReply(Worker.Reply reply) {
        for (WorkerSlots worker : workers) {
            Task task = worker.finish(reply.id());
            if (task != null) {
                completeOrRetry(task, reply.outcome(), worker);
                break;
            }
        }
        return assign();
    }

    private void completeOrRetry(Task task, RunOutcome outcome, WorkerSlots worker) {
        if (outcome instanceof RunOutcome.Failed failed) {
            task.failedOn.add(worker);
            task.fault = failed.reason();
            enqueue(task);
        } else if (outcome instanceof RunOutcome.MissingTool missing) {
            worker.noteMissingTool(task, missing);
            queued.add(task);
            enqueueAgain();
        } else {
            worker.holdSlot();
            task.complete(outcome);
            getContext().pipeToSelf(task.request.judged(), (result, fault) -> new Judged(worker));
        }
    }

    private Behavior<Command> onJudged(WorkerSlots worker) {
        worker.releaseSlot();
        return assign();
    }

    private Behavior<Command> onJoin(Join join) {
        ActorRef<Worker.Command> actor = getContext().spawnAnonymous(join.worker());
        WorkerSlots worker = new WorkerSlots(actor, join.slots(), replies);
        getContext().watchWith(actor, new WorkerLost(worker));
        workers.add(worker);
        return onWorkersChanged();
    }

    private Behavior<Command> onLost(WorkerSlots worker) {
        workers.remove(worker);

        for (Task task : worker.running()) {
            if (++task.workersLost < MOST_LOSSES) {
                queued.add(task);
            } else {
                task.complete(new RunOutcome.Failed(MOST_LOSSES + " workers were lost while they held it"));
            }
        }
        return onWorkersChanged();
    }

    private Behavior<Command> onWorkersChanged() {
        timers.cancelAll();
        waitExpired = false;
        enqueueAgain();
        return assign();
    }

    private Behavior<Command> onWaitOver() {
        waitExpired = true;
        enqueueAgain();
        return this;
    }

    /** Sorts the tasks that are not running anew, since what the workers can do has changed. */
    private void enqueueAgain() {
        List<Task> waiting =
                Stream.concat(unassignable.stream(), queued.stream()).toList();
        unassignable.clear();
        queued.clear();
        waiting.forEach(this::enqueue);
    }

    private void enqueue(Task task) {
        if (workers.stream().anyMatch(worker -> worker.canRun(task))) {
            queued.add(task);
        } else if (task.fault != null && !workers.isEmpty()) {
            task.complete(new RunOutcome.Failed(task.fault));
        } else if (waitExpired) {
            task.complete(workers.stream()
                    .flatMap(worker -> worker.missingToolFor(task).stream())
                    .findFirst()
                    .orElse(new RunOutcome.NoWorker()));
        } else {
            waitForWorker(task);
        }
    }

    private void waitForWorker(Task task) {
        unassignable.add(task);
        if (!timers.isTimerActive(new WaitOver())) {
            timers.startSingleTimer(new WaitOver(), waitLimit);
            String lack = workers.isEmpty()
                    ? "No worker is left"
                    : "No worker can build " + task.request.program().name();
            notices.accept(lack + ". Waiting up to " + Messages.time(waitLimit) + " for another.");
        }
    }

    private Behavior<Command> assign() {

        Iterator<Task> tasks = queued.iterator();
        while (tasks.hasNext() && workers.stream().anyMatch(worker -> worker.free() > 0)) {
            Task task = tasks.next();
            Optional<WorkerSlots> freest = workers.stream()
                    .filter(worker -> worker.free() > 0 && worker.canRun(task))
                    .max(Comparator.comparingInt(WorkerSlots::free));
            if (freest.isPresent()) {
                tasks.remove();
                if (task.request.wanted().getAsBoolean()) {
                    freest.get().start(task);
                } else {
                    task.complete(new RunOutcome.Cancelled());
                }
            }
        }
        return this;
    }
}
