package battleship.format.duel;

import battleship.format.BadInputException;
import battleship.format.CaseGenerator;
import battleship.format.Exercise;
import battleship.format.Explainer;
import battleship.format.Format;
import battleship.format.InputValidator;
import battleship.format.Language;
import battleship.format.Lazy;
import battleship.format.Mistake;
import battleship.format.MoveParser;
import battleship.format.OutputWriter;
import battleship.format.Phrase.Slot;
import battleship.format.ShipType;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.format.Variations;
import battleship.format.Variations.Words;
import battleship.format.Wording;
import battleship.format.grid.FleetGenerator;
import battleship.rules.Cell;
import battleship.rules.Metric;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.List;
import java.util.Map;

/** The {@code duel} format: a case starts with a number. */
public final class Duel implements Format {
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

    private final Exercise exercise;
    private final Map<Language, Wording> wordings;
    private final CaseGenerator generator;

    public Duel() {
        this(STANDARD);
    }

    private Duel(Exercise exercise) {
        this.exercise = exercise;
        this.wordings = Map.of(Language.EN, Wording.of(exercise.wording(), List.of(), false));
        this.generator = new DuelGenerator(this, new Lazy<>(() -> new FleetGenerator(exercise)));
    }

    @Override
    public Exercise exercise() {
        return exercise;
    }

    @Override
    public boolean isStandard() {
        return exercise.equals(STANDARD);
    }

    @Override
    public Variations variations() {
        return new Variations(
                List.of(),
                List.of(
                        Words.of("placed"),
                        Words.of("refused"),
                        Words.of("miss"),
                        Words.of("hit"),
                        Words.of("win", Slot.PLAYER)));
    }

    @Override
    public Format with(Exercise variant) {
        return new Duel(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new DuelRules(exercise, open).text();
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
    public Map<Language, Wording> wordings() {
        return wordings;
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
    public CaseGenerator generator() {
        return generator;
    }

    @Override
    public List<Mistake> mistakes() {
        return DuelMistakes.ALL;
    }
}
