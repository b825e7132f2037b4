package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.engine.player.OutputPlayer;
import battleship.engine.player.PlayableCase;
import battleship.engine.player.Player;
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
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Starts a game for each case, and routes the case's moves to it.
 *
 * <p>Each batch goes once round a ring: it is parsed on the blocking pool, routed here, played by the game and written,
 * and only then is the next one read. So nothing piles up behind a slow reader or writer.
 */
public final class Dispatcher extends AbstractBehavior<Dispatcher.Command> {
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

    private final Executor blocking;
    private final Map<ActorRef<?>, Open> requestsByGame = new HashMap<>();

    private Dispatcher(ActorContext<Command> context, Executor blocking) {
        super(context);
        this.blocking = blocking;
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Open.class, this::onOpen)
                .onMessage(Opened.class, this::onOpened)
                .onMessage(Answered.class, answered -> onAnswered(answered.route(), answered.chunk()))
                .onMessage(Parsed.class, parsed -> play(parsed.route(), parsed.batch()))
                .onMessage(NotOpened.class, failed -> endEarly(failed.request(), failed.cause()))
                .onSignal(Terminated.class, this::onGameOver)
                .build();
    }

    private Behavior<Command> onOpen(Open request) {
        CompletionStage<Command> openedCase = CompletableFuture.supplyAsync(() -> open(request), blocking);
        getContext().pipeToSelf(openedCase, (opened, fault) -> fault == null ? opened : new NotOpened(request, fault));
        return this;
    }

    private static Command open(Open request) {
        try {
            PlayableCase.OpenedCase openedCase = request.playable().open();
            return new Opened(request, openedCase, openedCase.reader().next());
        } catch (BadInputException | IOException e) {
            return new NotOpened(request, e);
        }
    }

    private Behavior<Command> onOpened(Opened opened) {
        Route route = new Route(opened.request(), opened.openedCase(), getContext());
        getContext().watch(route.game);
        requestsByGame.put(route.game, opened.request());
        return play(route, opened.first());
    }

    private Behavior<Command> onAnswered(Route route, OutputChunk chunk) {
        CompletionStage<Batch> next = route.playable
                .write(chunk)
                .thenApplyAsync(written -> route.reader.next(), blocking)
                .exceptionally(fault -> new Batch(List.of(), List.of(), new Ending.Crashed(fault)));
        getContext().pipeToSelf(next, (batch, never) -> new Parsed(route, batch));
        return this;
    }

    private Behavior<Command> play(Route route, Batch batch) {
        route.game.tell(new GameActor.Play(batch));
        return this;
    }

    private Behavior<Command> onGameOver(Terminated over) {
        Open request = Objects.requireNonNull(requestsByGame.remove(over.getRef()));
        return over instanceof ChildFailed failed ? endEarly(request, failed.getCause()) : this;
    }

    private Behavior<Command> endEarly(Open request, Throwable cause) {
        if (cause instanceof IOException) {
            request.lastChunk().completeExceptionally(cause);
        } else {
            Ending ending = cause instanceof BadInputException bad
                    ? new Ending.Rejected(bad.problem())
                    : new Ending.Crashed(cause);
            request.lastChunk().complete(new OutputChunk("", List.of(), ending));
        }
        return this;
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
    }
}
