package battleship.load;

import battleship.engine.player.Player;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.load.measure.LoadMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The simulated players of one game. They take turns, each at a random cell not yet tried, until a fleet is sunk. They
 * wait for each answer, time it and check it.
 */
final class SimulatedPlayers implements Player {

    private final IdleGames idle;
    private final LoadMeter meter;
    private final SplittableRandom random;
    private final List<ShotOracle> oracles;
    private final List<Batch> shots;
    private final int size;
    private final List<CellSet> answered;
    private @Nullable Consumer<Batch> game;
    private int nextBoard;
    private boolean timed;
    private long due;
    private boolean finished;

    SimulatedPlayers(Openings.Opening opening, SplittableRandom random, IdleGames idle, LoadMeter meter) {
        this.oracles = opening.oracles();
        this.shots = opening.shots();
        this.size = opening.setup().size();
        this.answered = noCells(oracles.size());
        this.random = random;
        this.idle = idle;
        this.meter = meter;
    }

    @Override
    public void onStart(Consumer<Batch> game) {
        this.game = game;
        meter.gameBegan();
    }

    @Override
    public @Nullable Batch onOutcomes(Batch batch, List<Outcome> outcomes) {
        long now = System.nanoTime();
        if (timed) {
            meter.answered(due, now);
        }
        for (int i = 0; i < batch.turns().size(); i++) {
            Move move = batch.turns().get(i).move();
            if (!noteAndCheck(move, outcomes.get(i))) {
                meter.wrong(move, outcomes.get(i));
            }
        }
        if (finished) {
            meter.gameEnded();
            return null;
        }
        return idle.holds(this) ? null : timedShot(now);
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }

    /** Has an idle game fire, and counts the shot's latency from this time. */
    void fire(long dueAt) {
        Objects.requireNonNull(game).accept(timedShot(dueAt));
    }

    /** Has a new, idle game play on to a random point, in one volley that is not timed. */
    void skipAhead() {
        List<CellSet> tried = noCells(oracles.size());
        List<Turn> turns = new ArrayList<>();
        for (int left = random.nextInt(shots.size()); left > 0; left--) {
            Turn turn = aim(tried).turns().get(0);
            Move.Fire shot = (Move.Fire) turn.move();
            tried.get(shot.board()).add(CellSet.numberOf(shot.target(), size));
            if (oracles.get(shot.board()).isSunkBy(tried.get(shot.board()))) {
                turns = turns.subList(0, random.nextInt(Math.max(1, turns.size())));
                break;
            }
            turns.add(turn);
        }
        Objects.requireNonNull(game).accept(new Batch(turns, List.of(), Ending.MORE));
    }

    private boolean noteAndCheck(Move move, Outcome outcome) {
        if (!(move instanceof Move.Fire shot)) {
            return outcome instanceof Outcome.Placed;
        }
        ShotOracle oracle = oracles.get(shot.board());
        CellSet cells = answered.get(shot.board());
        int cell = CellSet.numberOf(shot.target(), size);
        cells.add(cell);
        finished = oracle.isSunkBy(cells);
        return oracle.agrees(outcome, cell, cells);
    }

    private Batch timedShot(long dueAt) {
        timed = true;
        due = dueAt;
        return aim(answered);
    }

    private Batch aim(List<CellSet> tried) {
        int board = nextBoard;
        nextBoard = board + 1 < tried.size() ? board + 1 : 0;
        int cell;
        do {
            cell = random.nextInt(size * size);
        } while (tried.get(board).has(cell));
        return shots.get(board * size * size + cell);
    }

    private static List<CellSet> noCells(int boards) {
        return boards == 1 ? List.of(new CellSet()) : List.of(new CellSet(), new CellSet());
    }
}
