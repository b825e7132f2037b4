package battleship.load;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.runtime.Actors;
import battleship.engine.threads.FatalErrors;
import battleship.engine.threads.LeanActor;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * The benchmark's baseline for {@code load}: three typed actors a game that pass an empty message, one round trip a
 * shot, and time and check nothing. They run on the same threads and settings as the real games.
 */
public final class BareActors {

    private static final int SHOTS_A_COUNT = 5;

    /** The mean length of a duel between random players. */
    private static final int SHOTS_A_GAME = 185;

    private static final LongAdder SHOTS = new LongAdder();

    private enum Empty {
        MESSAGE
    }

    private BareActors() {}

    /** Takes "endless" or "replaced", the games, and the seconds to warm up and to measure. Prints shots a second. */
    public static void main(String[] args) throws Exception {
        long length = args[0].equals("endless") ? Long.MAX_VALUE : SHOTS_A_GAME;
        int count = Integer.parseInt(args[1]);
        Behavior<Empty> game = Behaviors.setup(context -> new BareGame(context, length));
        Behavior<Empty> parent = Behaviors.setup(context -> {
            IntStream.range(0, count).forEach(number -> start(game, context));
            return Behaviors.receive(Empty.class)
                    .onSignal(Terminated.class, over -> start(game, context))
                    .build();
        });
        int threads = Runtime.getRuntime().availableProcessors();

        var unused = new Actors(new FairPool(threads, FatalErrors.HANDLER), LoadEngine::config).run(parent);
        Thread.sleep(1000L * Integer.parseInt(args[2]));
        long before = SHOTS.sum();
        long start = System.nanoTime();
        Thread.sleep(1000L * Integer.parseInt(args[3]));
        System.out.println(Math.round((SHOTS.sum() - before) * 1e9 / (System.nanoTime() - start)));
    }

    private static Behavior<Empty> start(Behavior<Empty> game, ActorContext<Empty> context) {
        ActorRef<Empty> started = context.spawnAnonymous(game);
        context.watch(started);
        started.tell(Empty.MESSAGE);
        return Behaviors.same();
    }

    private static final class BareGame extends LeanActor<Empty> {

        private final ActorRef<Empty> first;
        private final ActorRef<Empty> second;
        private long shotsLeft;

        BareGame(ActorContext<Empty> context, long length) {
            first = context.spawn(new BareBoard(context.getSelf()), "0");
            second = context.spawn(new BareBoard(context.getSelf()), "1");
            shotsLeft = length;
        }

        @Override
        protected Behavior<Empty> onMessage(Empty message) {
            if (shotsLeft == 0) {
                return Behaviors.stopped();
            }
            if (--shotsLeft % SHOTS_A_COUNT == 0) {
                SHOTS.add(SHOTS_A_COUNT);
            }
            (shotsLeft % 2 == 0 ? first : second).tell(message);
            return this;
        }
    }

    private static final class BareBoard extends LeanActor<Empty> {

        private final ActorRef<Empty> game;

        BareBoard(ActorRef<Empty> game) {
            this.game = game;
        }

        @Override
        protected Behavior<Empty> onMessage(Empty message) {
            game.tell(message);
            return this;
        }
    }
}
