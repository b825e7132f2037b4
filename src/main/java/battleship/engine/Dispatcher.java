package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.format.BadInputException;
import battleship.format.Batch;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.OutputChunk;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;

/**
 * Starts a game for each case, a bounded number at a time, and routes parsed moves to it. A task needs no
 * game, and goes from the blocking pool straight to the collector. A bout needs a game and nothing else.
 *
 * <p>Each batch goes once round a ring: it is parsed on the blocking pool, routed here, played by the game and written
 * by the collector, which then asks for the next. So nothing piles up behind a slow reader or writer.
 */
final class Dispatcher extends AbstractBehavior<Dispatcher.Command> {

    sealed interface Command {}

    /** The collector has room for this job's next piece. */
    record Continue(long ticket) implements Command {}

    /** The collector has written this job's last piece. */
    record Written(long ticket) implements Command {}

    private static final String BOUT = "bout-";

    private record Opened(Outlet<OutputChunk> outlet, Match.Opening opening, Batch first) implements Command {}

    private record Parsed(long ticket, Batch batch) implements Command {}

    private record Table(CaseReader reader, ActorRef<GameActor.Command> game, Outlet<OutputChunk> outlet) {}

    /** The dispatcher stops once all is written, and fails if the collector or a bout does. */
    static Behavior<Command> create(
            Iterator<? extends Job> jobs, int inFlight, BoardActor.Maker boardMaker, Executor blocking) {
        return Behaviors.setup(context -> new Dispatcher(context, jobs, inFlight, boardMaker, blocking).admit());
    }

    private final Iterator<? extends Job> waiting;
    private final int mostInFlight;
    private final BoardActor.Maker boardMaker;

    private final Executor blocking;
    private final ActorRef<Command> self;
    private final ActorRef<Collector.Piece<?>> collector;
    private final Map<Long, Table> tables = new HashMap<>();
    private long admitted;
    private long written;
    private long boutsStarted;
    private int boutsLive;

    private Dispatcher(
            ActorContext<Command> context,
            Iterator<? extends Job> jobs,
            int inFlight,
            BoardActor.Maker boardMaker,
            Executor blocking) {
        super(context);
        this.boardMaker = boardMaker;
        this.waiting = jobs;
        this.mostInFlight = inFlight;
        this.self = context.getSelf();
        this.blocking = blocking;
        this.collector = context.spawn(Collector.create(inFlight, self), "collector");
        context.watch(collector);
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Opened.class, this::onOpened)
                .onMessage(Written.class, this::onWritten)
                .onMessage(Continue.class, this::onContinue)
                .onMessage(Parsed.class, this::onParsed)
                .onSignal(ChildFailed.class, this::onChildFailed)
                .onSignal(Terminated.class, this::onGameOver)
                .build();
    }

    private Behavior<Command> admit() {
        while (admitted - written + boutsLive < mostInFlight && waiting.hasNext()) {
            Job job = waiting.next();
            if (job instanceof Match match) {
                open(match, admitted++);
            } else if (job instanceof Bout bout) {
                boutsLive++;
                start(bout, BOUT + boutsStarted++);
            } else {
                perform((Task<?>) job, admitted++);
            }
        }
        return written < admitted || boutsLive > 0 ? this : Behaviors.stopped();
    }

    private void open(Match match, long ticket) {
        Outlet<OutputChunk> outlet = new Outlet<>(ticket, match, collector);
        read(outlet, () -> {
            Match.Opening opening = match.open();
            return new Opened(outlet, opening, opening.reader().next());
        });
    }

    private <T> void perform(Task<T> task, long ticket) {
        Outlet<T> outlet = new Outlet<>(ticket, task.sink(), collector);
        blocking.execute(() -> outlet.send(task.perform(), true));
    }

    private Behavior<Command> onOpened(Opened opened) {
        CaseReader reader = opened.opening().reader();
        long ticket = opened.outlet().ticket();
        Player narration = new OutputPlayer(opened.opening().writer(), opened.outlet());
        ActorRef<GameActor.Command> game =
                start(new Bout(reader.setup(), opened.first(), narration), Long.toString(ticket));
        tables.put(ticket, new Table(reader, game, opened.outlet()));
        return this;
    }

    private ActorRef<GameActor.Command> start(Bout bout, String name) {
        ActorRef<GameActor.Command> game =
                getContext().spawn(GameActor.create(bout.setup(), bout.player(), boardMaker), name);
        getContext().watch(game);
        game.tell(new GameActor.Play(bout.opening()));
        return game;
    }

    private Behavior<Command> onContinue(Continue more) {
        Table table = table(more.ticket());
        read(table.outlet(), () -> new Parsed(more.ticket(), table.reader().next()));
        return this;
    }

    private Behavior<Command> onParsed(Parsed parsed) {
        table(parsed.ticket()).game().tell(new GameActor.Play(parsed.batch()));
        return this;
    }

    private Behavior<Command> onWritten(Written finished) {
        tables.remove(finished.ticket());
        written++;
        // Admitting in bursts wakes the readers once for many cases.
        return admitted - written > mostInFlight / 2 ? this : admit();
    }

    private Behavior<Command> onGameOver(Terminated over) {
        if (!isBout(over)) {
            return this;
        }
        boutsLive--;
        return admit();
    }

    private static boolean isBout(Terminated over) {
        return over.getRef().path().name().startsWith(BOUT);
    }

    private Behavior<Command> onChildFailed(ChildFailed failed) throws Exception {
        if (isBout(failed) || failed.getRef().path().equals(collector.path())) {
            throw failed.getCause() instanceof Exception cause ? cause : new IllegalStateException(failed.getCause());
        }
        long ticket = Long.parseLong(failed.getRef().path().name());
        table(ticket).outlet().send(OutputChunk.only(new Ending.Crashed(failed.getCause())), true);
        return this;
    }

    private Table table(long ticket) {
        return Objects.requireNonNull(tables.get(ticket));
    }

    private interface Reading {
        Command get() throws BadInputException;
    }

    /** Reads on the blocking pool. A reading that fails ends its own case and no other. */
    private void read(Outlet<OutputChunk> outlet, Reading reading) {
        blocking.execute(() -> {
            try {
                self.tell(reading.get());
            } catch (BadInputException bad) {
                outlet.send(OutputChunk.only(new Ending.Rejected(bad.note())), true);
            } catch (RuntimeException | Error fault) {
                outlet.send(OutputChunk.only(new Ending.Crashed(fault)), true);
            }
        });
    }
}
