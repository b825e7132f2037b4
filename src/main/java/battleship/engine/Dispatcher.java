package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.player.OutputPlayer;
import battleship.engine.player.PlayableCase;
import battleship.engine.player.Player;
import battleship.engine.threads.LeanActor;
import battleship.game.format.CaseReader;
import battleship.game.parsing.BadInputException;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.play.OutputChunk;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Starts a game for each case, and routes the case's moves to it.
 *
 * <p>Each batch goes once round a ring: it is parsed on the blocking pool, routed here, played by the game and written,
 * and only then is the next one read. So nothing piles up behind a slow reader or writer.
 */
public final class Dispatcher extends LeanActor<Dispatcher.Command> {
    public sealed interface Command {}

    /** Plays a case to its end. Bad input and a crash end that case alone, and its last chunk says so. */
    public record Open(PlayableCase playable, CompletableFuture<OutputChunk> lastChunk) implements Command {}

    private record Opened(Open request, PlayableCase.OpenedCase openedCase, Batch first) implements Command {}

    private record Answered(Route route, OutputChunk chunk) implements Command {}

    private record Parsed(Route route, Batch batch) implements Command {}

    private record NotOpened(Open request, Throwable cause) implements Command {}

    public static Behavior<Command> create(Executor blocking) {
        return Behaviors.setup(context -> new Dispatcher(context, blocking));
    }

    private final ActorContext<Command> context;
    private final ActorRef<Command> self;
    private final Executor blocking;
    private final Map<ActorRef<?>, Open> requestsByGame = new HashMap<>();

    private Dispatcher(ActorContext<Command> context, Executor blocking) {
        this.context = context;
        this.self = context.getSelf();
        this.blocking = blocking;
    }

    @Override
    protected Behavior<Command> onMessage(Command command) {
        if (command instanceof Open request) {
            blocking.execute(() -> self.tell(open(request)));
        } else if (command instanceof Opened opened) {
            onOpened(opened);
        } else if (command instanceof Answered answered) {
            onAnswered(answered.route(), answered.chunk());
        } else if (command instanceof Parsed parsed) {
            parsed.route().play(parsed.batch());
        } else if (command instanceof NotOpened failed) {
            endEarly(failed.request(), failed.cause());
        }
        return this;
    }

    private static Command open(Open request) {
        try {
            PlayableCase.OpenedCase openedCase = request.playable().open();
            return new Opened(request, openedCase, openedCase.reader().next());
        } catch (Exception | Error fault) {
            return new NotOpened(request, fault);
        }
    }

    private void onOpened(Opened opened) {
        Route route = new Route(opened.request(), opened.openedCase(), context);
        context.watch(route.game);
        requestsByGame.put(route.game, opened.request());
        route.play(opened.first());
    }

    private void onAnswered(Route route, OutputChunk chunk) {
        var unused = route.playable
                .write(chunk)
                .thenApplyAsync(written -> route.reader.next(), blocking)
                .exceptionally(fault -> new Batch(List.of(), List.of(), new Ending.Crashed(fault)))
                .thenAccept(batch -> self.tell(new Parsed(route, batch)));
    }

    @Override
    protected Behavior<Command> onTerminated(Terminated game) {
        Open request = Objects.requireNonNull(requestsByGame.remove(game.getRef()));
        if (game instanceof ChildFailed failed) {
            endEarly(request, failed.getCause());
        }
        return this;
    }

    private static void endEarly(Open request, Throwable cause) {
        if (cause instanceof IOException) {
            request.lastChunk().completeExceptionally(cause);
        } else {
            Ending ending = cause instanceof BadInputException bad
                    ? new Ending.Rejected(bad.problem())
                    : new Ending.Crashed(cause);
            request.lastChunk().complete(new OutputChunk("", List.of(), ending));
        }
    }

    /** One case's way from its reader to its game, and from there back here. */
    private static final class Route {
        final PlayableCase playable;
        final CaseReader reader;
        final ActorRef<GameActor.Command> game;

        Route(Open request, PlayableCase.OpenedCase openedCase, ActorContext<Command> dispatcher) {
            this.playable = request.playable();
            this.reader = openedCase.reader();
            ActorRef<Command> self = dispatcher.getSelf();
            Consumer<OutputChunk> onChunk = chunk -> self.tell(new Answered(this, chunk));
            Player player =
                    new OutputPlayer(openedCase.stepper(), playable::onPlayed, onChunk, request.lastChunk()::complete);
            this.game = dispatcher.spawnAnonymous(GameActor.create(reader.setup(), player, BoardActor::create));
        }

        void play(Batch batch) {
            game.tell(new GameActor.Play(batch));
        }
    }
}
