package battleship.program.scheduler;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A request to the scheduler, and what has happened to it so far. */
final class Task {
    static final Comparator<Task> IN_TURN =
            Comparator.comparingInt((Task task) -> task.request.rank()).thenComparingLong(task -> task.id);

    final long id;
    final Scheduler.Submit request;

    /** The workers that failed at it through a fault of their own, and the last such fault. */
    final Set<WorkerSlots> failedOn = new HashSet<>();

    @Nullable
    String fault;

    int workersLost;

    Task(long id, Scheduler.Submit request) {
        this.id = id;
        this.request = request;
    }

    void complete(RunOutcome outcome) {
        request.outcome().complete(outcome);
    }
}
