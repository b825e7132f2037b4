package battleship.game.format.duel;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Exercise;
import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.format.InputValidator;
import battleship.game.format.ShipType;
import battleship.game.format.Variations;
import battleship.game.format.grid.FleetGenerator;
import battleship.game.mistakes.Mistake;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Token;
import battleship.game.parsing.Tokens;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Cell;
import battleship.game.rules.Metric;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Wording;
import battleship.io.Lazy;
import java.util.List;
import java.util.Map;

/** The {@code duel} format: a case starts with a number. */
public final class Duel extends Format {
    private static final Exercise STANDARD = new Exercise(
            "duel",
            10,
            ShipType.unnamed(5, 4, 3, 3, 2),
            true,
            Metric.CHEBYSHEV,
            Map.of(
                    "placed", "True",
                    "refused", "False",
                    "miss", "Miss",
                    "hit", "Hit",
                    "win", "Player {player} wins!"));

    public Duel() {
        this(STANDARD);
    }

    private Duel(Exercise exercise) {
        super(exercise, STANDARD, Map.of(Language.EN, Wording.of(exercise.wording(), List.of(), false)));
    }

    /** Ships may be placed at any time. */
    @Override
    public int fleetSize() {
        return 0;
    }

    @Override
    public Variations variations() {
        return new Variations(
                "",
                Map.of(
                        "placed", List.of(),
                        "refused", List.of(),
                        "miss", List.of(),
                        "hit", List.of(),
                        "win", List.of(Slot.PLAYER)));
    }

    @Override
    public Format with(Exercise variant) {
        return new Duel(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new DuelRules(exercise(), open).text();
    }

    @Override
    public String exampleOpening() {
        return "5";
    }

    @Override
    public boolean recognises(Token first, Token second) {
        return first.isNumber();
    }

    @Override
    public MoveParser parser(Tokens tokens) throws BadInputException {
        return new DuelParser(tokens);
    }

    @Override
    public OutputWriter outputWriter() {
        return new DuelWriter();
    }

    @Override
    public Explainer explainer() {
        return new DuelExplainer();
    }

    @Override
    public String textOf(Move move) {
        if (move instanceof Move.Place place) {
            Ship ship = place.ship();
            return "place " + Players.ownerOf(move.board()) + " " + ship.length() + " " + textOf(ship.bow())
                    + (ship.isHorizontal() ? " H" : " V");
        }
        return "attack " + Players.attackerOf(move.board()) + " " + textOf(((Move.Fire) move).target());
    }

    private static String textOf(Cell cell) {
        return cell.row() + " " + cell.column();
    }

    @Override
    public String heading(Setup setup, int moves) {
        return setup.size() + "\n" + moves + "\n";
    }

    @Override
    public InputValidator validator() {
        return new DuelValidator();
    }

    @Override
    protected CaseGenerator newGenerator() {
        return new DuelGenerator(this, new Lazy<>(() -> new FleetGenerator(exercise())));
    }

    @Override
    protected List<Mistake> newMistakes() {
        return DuelMistakes.ALL;
    }
}
