package battleship.engine.runtime;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.Collector;
import battleship.engine.threads.LeanActor;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IORunnable;

/** Starts the jobs of one run, only so far ahead of the collector. It stops when all is written, or fails with it. */
final class JobFeeder extends LeanActor<Collector.Written> {
    static Behavior<Collector.Written> create(Iterator<? extends Job> jobs, int window, Executor blocking) {
        return Behaviors.setup(context -> new JobFeeder(context, jobs, window, blocking).fillWindow());
    }

    private final Iterator<? extends Job> jobs;
    private final int window;
    private final ActorRef<Collector.Command> collector;
    private long started;
    private long written;

    private JobFeeder(
            ActorContext<Collector.Written> context, Iterator<? extends Job> jobs, int window, Executor blocking) {
        this.jobs = jobs;
        this.window = window;
        this.collector = context.spawn(Collector.create(window, blocking, context.getSelf()), "collector");
        context.watch(collector);
    }

    @Override
    protected Behavior<Collector.Written> onTerminated(Terminated ended) {
        if (ended instanceof ChildFailed failed) {
            throw new CompletionException(failed.getCause());
        }
        return Behaviors.unhandled();
    }

    @Override
    protected Behavior<Collector.Written> onMessage(Collector.Written progress) {
        written = progress.jobs();
        // Starting in bursts wakes the other threads once for many jobs.
        return started - written > window / 2 ? this : fillWindow();
    }

    private Behavior<Collector.Written> fillWindow() {
        while (started - written < window && jobs.hasNext()) {
            start(jobs.next(), started++);
        }
        return written < started ? this : Behaviors.stopped();
    }

    private void start(Job job, long ticket) {
        Job.Output output = write -> {
            CompletableFuture<Void> maySendMore = new CompletableFuture<>();
            collector.tell(new Collector.Piece(ticket, write, maySendMore));
            return maySendMore;
        };
        var unused = job.start(output)
                .whenComplete((last, failure) ->
                        collector.tell(new Collector.Piece(ticket, failure == null ? last : failing(failure), null)));
    }

    private static IORunnable failing(Throwable cause) {
        return () -> {
            throw new CompletionException(cause);
        };
    }
}
