package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.DispatcherSelector;
import akka.actor.typed.Props;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * Writes the jobs' output in ticket order, whatever order it arrives in. A write that throws ends the run.
 *
 * <p>A job sends its next piece only when there is room, which bounds what is held here: a piece for each job in
 * flight, and {@code readAhead} more.
 */
final class Collector extends AbstractBehavior<Collector.Piece> {
    /** Writes block, so the collector has a thread of its own. */
    static final Props THREAD = DispatcherSelector.fromConfig("battleship.collector");

    /**
     * Part of a job's output.
     *
     * @param ticket the job's place in the order, from 0
     * @param room completed when the job may send more; null in its last piece
     */
    record Piece(long ticket, IORunnable write, @Nullable CompletableFuture<Void> room) {}

    /** So many jobs have been written to their end. */
    record Written(long jobs) {}

    static Behavior<Piece> create(int readAhead, ActorRef<Written> feeder) {
        return Behaviors.setup(context -> new Collector(context, readAhead, feeder));
    }

    private final ActorRef<Written> feeder;
    private final Map<Long, List<Piece>> early = new HashMap<>();
    private int readAhead;
    private long due;

    private Collector(ActorContext<Piece> context, int readAhead, ActorRef<Written> feeder) {
        super(context);
        this.readAhead = readAhead;
        this.feeder = feeder;
    }

    @Override
    public Receive<Piece> createReceive() {
        return newReceiveBuilder().onAnyMessage(this::onPiece).build();
    }

    private Behavior<Piece> onPiece(Piece piece) throws IOException {
        if (piece.ticket() != due) {
            hold(piece);
            return this;
        }
        write(piece);
        for (List<Piece> held = early.remove(due); held != null; held = early.remove(due)) {
            for (Piece next : held) {
                readAhead += next.room() == null ? 0 : 1;
                write(next);
            }
        }
        if (piece.room() == null) {
            feeder.tell(new Written(due));
        }
        return this;
    }

    private void hold(Piece piece) {
        early.computeIfAbsent(piece.ticket(), ticket -> new ArrayList<>(1)).add(piece);
        if (piece.room() != null && --readAhead >= 0) {
            piece.room().complete(null);
        }
    }

    private void write(Piece piece) throws IOException {
        piece.write().run();
        if (piece.room() == null) {
            due++;
        } else {
            piece.room().complete(null);
        }
    }
}
