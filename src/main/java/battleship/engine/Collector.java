package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the jobs' output in ticket order, whatever order it arrives in.
 *
 * <p>A job sends its next piece only after {@link Dispatcher.Continue}, which bounds what is held here: a piece for
 * each job in flight, and {@code readAhead} more. A write that throws stops the collector, and with it the run.
 *
 * <p>It writes on an actor thread, although a write may block. Every job waits for the collector anyway, no write waits
 * for an actor, and waking a thread of its own for each case made grading a tenth slower.
 */
final class Collector extends AbstractBehavior<Collector.Piece<?>> {

    record Piece<T>(long ticket, Sink<T> sink, T content, boolean last) {

        void write() throws IOException {
            sink.write(content);
        }
    }

    static Behavior<Piece<?>> create(int readAhead, ActorRef<Dispatcher.Command> dispatcher) {
        return Behaviors.setup(context -> new Collector(context, readAhead, dispatcher));
    }

    private final ActorRef<Dispatcher.Command> dispatcher;
    private final Map<Long, List<Piece<?>>> early = new HashMap<>();
    private final Set<Long> paused = new HashSet<>();
    private int room;
    private long due;

    private Collector(ActorContext<Piece<?>> context, int readAhead, ActorRef<Dispatcher.Command> dispatcher) {
        super(context);
        this.room = readAhead;
        this.dispatcher = dispatcher;
    }

    @Override
    public Receive<Piece<?>> createReceive() {
        return newReceiveBuilder().onAnyMessage(this::onPiece).build();
    }

    private Behavior<Piece<?>> onPiece(Piece<?> piece) throws IOException {
        if (piece.ticket() != due) {
            hold(piece);
            return this;
        }
        write(piece);
        if (piece.last()) {
            catchUp();
        } else {
            dispatcher.tell(new Dispatcher.Continue(due));
        }
        return this;
    }

    private void hold(Piece<?> piece) {
        early.computeIfAbsent(piece.ticket(), ticket -> new ArrayList<>(1)).add(piece);
        if (piece.last()) {
            return;
        }
        if (--room >= 0) {
            dispatcher.tell(new Dispatcher.Continue(piece.ticket()));
        } else {
            paused.add(piece.ticket());
        }
    }

    private void catchUp() throws IOException {
        for (List<Piece<?>> pieces = early.remove(due); pieces != null; pieces = early.remove(due)) {
            for (Piece<?> piece : pieces) {
                room += piece.last() ? 0 : 1;
                write(piece);
            }
        }
        if (paused.remove(due)) {
            dispatcher.tell(new Dispatcher.Continue(due));
        }
    }

    private void write(Piece<?> piece) throws IOException {
        piece.write();
        if (piece.last()) {
            dispatcher.tell(new Dispatcher.Written(due++));
        }
    }
}
