package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import battleship.program.build.ProgramSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scheduler's record of one worker: what it is running, and what it cannot run. */
final class WorkerSlots {
    private final ActorRef<Worker.Command> worker;
    private final int slots;
    private final ActorRef<Worker.Reply> replyTo;
    private final Map<Long, Task> running = new HashMap<>();
    private final Map<ProgramSource, RunOutcome> missingTools = new HashMap<>();

    private int beingJudged;

    WorkerSlots(ActorRef<Worker.Command> worker, int slots, ActorRef<Worker.Reply> replyTo) {
        this.worker = worker;
        this.slots = slots;
        this.replyTo = replyTo;
    }

    int free() {
        return slots - running.size() - beingJudged;
    }

    boolean canRun(Task task) {
        return !task.failedOn.contains(this) && missingToolFor(task).isEmpty();
    }

    Optional<RunOutcome> missingToolFor(Task task) {
        return Optional.ofNullable(missingTools.get(task.request.program()));
    }

    void noteMissingTool(Task task, RunOutcome.MissingTool missing) {
        missingTools.put(task.request.program(), missing);
    }

    void start(Task task) {

        running.put(task.id, task);
        worker.tell(new Worker.Run(task.id, task.request.program(), task.request.exchange(), replyTo));
    }

    /** Frees the task's slot and returns it, or null if it is not running here. */
    @Nullable
    Task finish(long id) {
        return running.remove(id);
    }

    void holdSlot() {
        beingJudged++;
    }

    void releaseSlot() {
        beingJudged--;
    }

    Collection<Task> running() {
        return running.values();
    }
}
