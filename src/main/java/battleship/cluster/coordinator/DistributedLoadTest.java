package battleship.cluster.coordinator;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.cluster.link.Message;
import battleship.io.error.UserException;
import battleship.load.measure.FinalStats;
import battleship.load.measure.IntervalMerger;
import battleship.load.measure.LoadListener;
import battleship.load.measure.LoadPlan;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;

/**
 * A load test on workers. Each plays its share on its own actors; they start together, and their intervals are merged.
 * A lost worker's games are not moved, as the figures would be of another test: it is incomplete.
 */
final class DistributedLoadTest extends AbstractBehavior<DistributedLoadTest.Command> {
    sealed interface Command {}

    private record FromWorker(int worker, Message message) implements Command {}

    private record Lost(int worker) implements Command {}

    private record Cancel() implements Command {}

    /** It completes the result and stops, or fails if a worker's share does not fit its heap. */
    static Behavior<Command> create(
            LoadPlan plan,
            List<WorkerConnection.Joined> workers,
            LoadListener listener,
            CompletionStage<?> cancelled,
            CompletableFuture<FinalStats> result) {
        return Behaviors.setup(context -> {
            context.pipeToSelf(cancelled, (done, failure) -> new Cancel());
            ActorRef<WorkerConnection.Inbound> inbound = context.messageAdapter(
                    WorkerConnection.Inbound.class,
                    from -> new FromWorker(workers.indexOf(from.from()), from.message()));
            for (int i = 0; i < workers.size(); i++) {
                context.watchWith(workers.get(i).connection(), new Lost(i));
                workers.get(i).connection().tell(new WorkerConnection.Subscribe(inbound));
                workers.get(i).peer().send(new Message.Share(plan.share(i, workers.size()), workers.size()));
            }
            return new DistributedLoadTest(context, workers, listener, result);
        });
    }

    private final List<WorkerConnection.Joined> workers;
    private final LoadListener listener;
    private final CompletableFuture<FinalStats> result;
    private final IntervalMerger warming;
    private final IntervalMerger measured;
    private final int[] mostLive;
    private final Set<Integer> ready = new HashSet<>();
    private final Map<Integer, FinalStats> finished = new LinkedHashMap<>();

    private DistributedLoadTest(
            ActorContext<Command> context,
            List<WorkerConnection.Joined> workers,
            LoadListener listener,
            CompletableFuture<FinalStats> result) {
        super(context);
        this.workers = workers;
        this.listener = listener;
        this.result = result;
        this.warming = new IntervalMerger(workers.size(), listener::warming);
        this.measured = new IntervalMerger(workers.size(), listener::measured);
        this.mostLive = new int[workers.size()];
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(FromWorker.class, from -> onFromWorker(from.worker(), from.message()))
                .onMessage(Lost.class, lost -> onFinished(lost.worker(), FinalStats.cutShort(mostLive[lost.worker()])))
                .onMessage(Cancel.class, cancel -> sendToAll(new Message.Cancel()))
                .build();
    }

    private Behavior<Command> onFromWorker(int worker, Message message) throws UserException {
        if (message instanceof Message.Refused refused) {
            throw new UserException("battleship load: worker "
                    + workers.get(worker).peer().name() + " cannot play its share: " + refused.reason());
        } else if (message instanceof Message.Starting starting) {
            mostLive[worker] = starting.live();
            listener.starting(IntStream.of(mostLive).sum());
        } else if (message instanceof Message.Ready) {
            onReady(worker);
        } else if (message instanceof Message.Interval interval) {
            mostLive[worker] = Math.max(mostLive[worker], interval.stats().live());
            if (interval.measured()) {
                warming.finish(worker);
            }
            (interval.measured() ? measured : warming).add(worker, interval.stats());
        } else {
            return onFinished(worker, ((Message.Finished) message).finalStats());
        }
        return this;
    }

    private void onReady(int worker) {
        if (ready.add(worker) && ready.size() == workers.size()) {
            sendToAll(new Message.Start());
        }
    }

    private Behavior<Command> onFinished(int worker, FinalStats stats) {
        finished.putIfAbsent(worker, stats);
        onReady(worker);
        warming.finish(worker);
        measured.finish(worker);
        if (finished.size() < workers.size()) {
            return this;
        }
        result.complete(
                finished.values().stream().reduce(FinalStats::withOtherMachine).orElseThrow());
        return Behaviors.stopped();
    }

    private Behavior<Command> sendToAll(Message message) {
        workers.forEach(worker -> worker.peer().send(message));
        return this;
    }
}
