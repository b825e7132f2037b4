package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.engine.threads.Blocking;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Stands before a worker: it answers the runs that the cache has, and keeps those that the worker makes. It stops with the worker. */
public final class CachingWorker extends AbstractBehavior<Worker.Command> {
    private record Missed(Worker.Run run) implements Worker.Command {}

    private record Replied(Worker.Reply reply) implements Worker.Command {}

    private record Finished(Worker.Run run, RunOutcome outcome) implements Worker.Command {}

    private record WorkerStopped() implements Worker.Command {}

    /** The worker itself, if there is no cache. */
    public static Behavior<Worker.Command> around(Behavior<Worker.Command> worker, Optional<RunCache> cache) {
        return cache.isEmpty() ? worker : Behaviors.setup(context -> new CachingWorker(context, worker, cache.get()));
    }

    private final RunCache cache;
    private final ActorRef<Worker.Command> worker;
    private final ActorRef<Worker.Reply> replies;
    private final Map<Long, Worker.Run> passedOn = new HashMap<>();

    private CachingWorker(ActorContext<Worker.Command> context, Behavior<Worker.Command> worker, RunCache cache) {
        super(context);
        this.cache = cache;
        this.worker = context.spawn(worker, "worker");
        this.replies = context.messageAdapter(Worker.Reply.class, Replied::new);
        context.watchWith(this.worker, new WorkerStopped());
    }

    @Override
    public Receive<Worker.Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Worker.Run.class, this::onRun)
                .onMessage(Missed.class, missed -> passOn(missed.run()))
                .onMessage(Replied.class, replied -> onReply(replied.reply()))
                .onMessage(Finished.class, this::onFinished)
                .onMessage(WorkerStopped.class, stopped -> Behaviors.stopped())
                .build();
    }

    private Behavior<Worker.Command> onRun(Worker.Run run) {
        Exchange exchange = run.exchange();
        if (exchange == null) {
            return passOn(run);
        }
        getContext()
                .pipeToSelf(
                        Blocking.call(() -> cache.find(run.program(), exchange), Blocking.OWN_THREAD),
                        (kept, fault) ->
                                fault == null && kept.isPresent() ? new Finished(run, kept.get()) : new Missed(run));
        return this;
    }

    private Behavior<Worker.Command> passOn(Worker.Run run) {
        passedOn.put(run.id(), run);
        worker.tell(new Worker.Run(run.id(), run.program(), run.exchange(), replies));
        return this;
    }

    private Behavior<Worker.Command> onReply(Worker.Reply reply) {
        Worker.Run run = Objects.requireNonNull(passedOn.remove(reply.id()));
        getContext()
                .pipeToSelf(
                        Blocking.run(() -> cache.keep(run, reply.outcome()), Blocking.OWN_THREAD),
                        (kept, fault) -> new Finished(run, reply.outcome()));
        return this;
    }

    private Behavior<Worker.Command> onFinished(Finished finished) {
        finished.run().reply(finished.outcome());
        return this;
    }
}
