package battleship.cli.flags;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.error.UserException;
import battleship.tournament.TournamentPlan;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.RandomFleets;
import battleship.tournament.board.Seed;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what a tournament plays, and what earns all its points. */
public final class TournamentFlags {
    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Games.class,
            description = "How many fleets each bot shoots at (default: 1000).")
    private int games = 1000;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same fleets (default: a new one).")
    private @Nullable Long seed;

    @Option(
            names = "--head-to-head",
            description = "Have the bots place fleets too, and play --games matches for each pair.")
    private boolean headToHead;

    @Option(
            names = "--max-timeouts",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Once N games of a round of 100 have timed out, forfeit its others unplayed.")
    private int mostTimeOuts = Integer.MAX_VALUE;

    @Option(
            names = "--goal",
            paramLabel = "SHOTS",
            converter = Quantities.Points.class,
            description = "The mean shots that earn all points (default: those of the built-in parity).")
    private @Nullable BigDecimal goal;

    @Mixin
    public ExerciseFlag exercise = new ExerciseFlag();

    public Optional<Seed> seed() {
        return Optional.ofNullable(seed).map(Seed::new);
    }

    public Optional<Double> goal() {
        return Optional.ofNullable(goal).map(BigDecimal::doubleValue);
    }

    /** Tells these games from those of another command. */
    public String identity() {
        return games + " " + headToHead;
    }

    public TournamentPlan plan(Positions positions, Seed chosen) {
        return new TournamentPlan(positions, chosen, games, headToHead, mostTimeOuts);
    }

    /** Refuses an exercise or a goal that cannot be played. */
    public Positions positions() throws UserException {
        Format solo = Formats.named("solo").orElseThrow();
        Optional<ExerciseFile> file = exercise.file();
        Format format = file.map(ExerciseFile::format).orElse(solo);
        String shown = file.map(ExerciseFile::shown).orElse("");
        if (!format.name().equals(solo.name())) {
            throw new UserException(shown + ": is based on " + format.name()
                    + ", and a tournament needs an exercise that is based on solo");
        }
        Positions positions = new Positions(GameRules.of(format.exercise()));
        if (!new RandomFleets(positions).isFeasible()) {
            throw new UserException(shown
                    + ": its board is too crowded for fleets to be drawn evenly; use fewer ships or a larger board");
        }
        refuseUnreachableGoal(positions.rules());
        return positions;
    }

    private void refuseUnreachableGoal(GameRules rules) throws UserException {
        double atRandom = rules.shipCells() * (rules.cells() + 1.0) / (rules.shipCells() + 1);
        if (goal != null && (goal.doubleValue() < rules.shipCells() || goal.doubleValue() >= atRandom)) {
            throw new UserException(String.format(
                    Locale.ROOT,
                    "battleship tournament: --goal must be at least %d, the shots that a fleet takes without a miss, and below %.2f, the mean of shooting at random",
                    rules.shipCells(),
                    atRandom));
        }
    }
}
