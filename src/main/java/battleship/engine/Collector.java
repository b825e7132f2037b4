package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.threads.Blocking;
import battleship.engine.threads.LeanActor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * Has the jobs' output written in ticket order, whatever order it arrives in. A write that throws ends the run.
 *
 * <p>Writes block, so they go to the blocking pool, many at a time. A job sends its next piece only when there
 * is room, which bounds what is held here: a piece for each job in flight, and {@code readAhead} more.
 */
public final class Collector extends LeanActor<Collector.Command> {
    /** The feeder learns of room only between writes, and the games would run dry during a longer one. */
    static final int MOST_PIECES_A_WRITE = 64;

    public sealed interface Command {}

    /**
     * Part of a job's output.
     *
     * @param ticket the job's place in the order, from 0
     * @param maySendMore completed when the job may send more; null in its last piece
     */
    public record Piece(
            long ticket, IORunnable write, @Nullable CompletableFuture<Void> maySendMore) implements Command {}

    /** So many jobs have been written to their end. */
    public record Written(long jobs) implements Command {}

    private record WriteFailed(Throwable cause) implements Command {}

    public static Behavior<Command> create(int readAhead, Executor blocking, ActorRef<Written> feeder) {
        return Behaviors.setup(context -> new Collector(context.getSelf(), readAhead, blocking, feeder));
    }

    private final ActorRef<Command> self;
    private final Executor blocking;
    private final ActorRef<Written> feeder;
    private final Map<Long, List<Piece>> early = new HashMap<>();
    private final List<Piece> inOrder = new ArrayList<>();
    private int readAhead;
    private long due;
    private boolean writing;

    private Collector(ActorRef<Command> self, int readAhead, Executor blocking, ActorRef<Written> feeder) {
        this.self = self;
        this.readAhead = readAhead;
        this.blocking = blocking;
        this.feeder = feeder;
    }

    @Override
    protected Behavior<Command> onMessage(Command command) {
        if (command instanceof Piece piece) {
            return piece.ticket() == due ? onDue(piece) : onEarly(piece);
        }
        if (command instanceof Written written) {
            return onWritten(written);
        }
        throw new CompletionException(((WriteFailed) command).cause());
    }

    private Behavior<Command> onEarly(Piece piece) {
        early.computeIfAbsent(piece.ticket(), ticket -> new ArrayList<>(1)).add(piece);
        if (piece.maySendMore() != null && --readAhead >= 0) {
            piece.maySendMore().complete(null);
        }
        return this;
    }

    private Behavior<Command> onDue(Piece piece) {
        inOrder.add(piece);
        while (inOrder.get(inOrder.size() - 1).maySendMore() == null && early.containsKey(++due)) {
            for (Piece held : Objects.requireNonNull(early.remove(due))) {
                readAhead += held.maySendMore() == null ? 0 : 1;
                inOrder.add(held);
            }
        }
        return startWriting();
    }

    private Behavior<Command> onWritten(Written written) {
        feeder.tell(written);
        writing = false;
        return startWriting();
    }

    private Behavior<Command> startWriting() {
        if (!writing && !inOrder.isEmpty()) {
            writing = true;
            List<Piece> taken = inOrder.subList(0, Math.min(inOrder.size(), MOST_PIECES_A_WRITE));
            List<Piece> pieces = List.copyOf(taken);
            taken.clear();
            Piece last = pieces.get(pieces.size() - 1);
            long jobs = last.maySendMore() == null ? last.ticket() + 1 : last.ticket();
            var unused = Blocking.run(() -> write(pieces), blocking)
                    .whenComplete((done, failure) ->
                            self.tell(failure == null ? new Written(jobs) : new WriteFailed(failure)));
        }
        return this;
    }

    private static void write(List<Piece> pieces) throws IOException {
        for (Piece piece : pieces) {
            piece.write().run();
            if (piece.maySendMore() != null) {
                piece.maySendMore().complete(null);
            }
        }
    }
}
