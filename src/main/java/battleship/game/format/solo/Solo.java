package battleship.game.format.solo;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Exercise;
import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.format.InputValidator;
import battleship.game.format.ShipType;
import battleship.game.format.Variations;
import battleship.game.format.grid.Fleets;
import battleship.game.mistakes.Mistake;
import battleship.game.parsing.Grid;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Token;
import battleship.game.parsing.Tokens;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Metric;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Wording;
import java.util.List;
import java.util.Map;

/** The {@code solo} format: a case starts with a cell and a word. */
public final class Solo extends Format {
    private static final Exercise STANDARD = new Exercise(
            "solo",
            10,
            List.of(
                    new ShipType("carrier", 5),
                    new ShipType("battleship", 4),
                    new ShipType("destroyer", 3),
                    new ShipType("submarine", 3),
                    new ShipType("patrol boat", 2)),
            true,
            Metric.CHEBYSHEV,
            Map.of(
                    "prompt", "Location and orientation of your {ship}:",
                    "miss", "Miss.",
                    "hit", "Hit, {ship}.",
                    "sunk", "You have sunk my {ship}.",
                    "end", "The entire fleet has been sunk."));

    public Solo() {
        this(STANDARD);
    }

    private Solo(Exercise exercise) {
        super(exercise, STANDARD, Map.of(Language.EN, Wording.of(exercise.wording(), exercise.names(), true)));
    }

    @Override
    public Variations variations() {
        return new Variations(
                "size fleet ships_may_touch",
                Map.of(
                        "prompt", List.of(Slot.SHIP),
                        "miss", List.of(Slot.CELL),
                        "hit", List.of(Slot.SHIP, Slot.CELL),
                        "sunk", List.of(Slot.SHIP, Slot.CELL),
                        "end", List.of()));
    }

    @Override
    public Format with(Exercise variant) {
        return new Solo(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new SoloRules(exercise(), open).text();
    }

    @Override
    public String exampleOpening() {
        return "C3 vertical";
    }

    @Override
    public boolean recognises(Token first, Token second) {
        return Grid.looksLikeCell(first) && !second.isNumber();
    }

    @Override
    public MoveParser parser(Tokens tokens) {
        return new SoloParser(tokens, setup(), exercise().fleet());
    }

    @Override
    public OutputWriter outputWriter() {
        return new SoloWriter(exercise());
    }

    @Override
    public boolean isKattisProblem() {
        return true;
    }

    @Override
    public Explainer explainer() {
        return new SoloExplainer(exercise());
    }

    @Override
    public String textOf(Move move) {
        return move instanceof Move.Place place
                ? Grid.upperName(place.ship().bow()) + (place.ship().isHorizontal() ? " horizontal" : " vertical")
                : Grid.upperName(((Move.Fire) move).target());
    }

    @Override
    public InputValidator validator() {
        return new SoloValidator(exercise());
    }

    @Override
    protected CaseGenerator newGenerator() {
        return new SoloGenerator(this, new Fleets(this, setup()));
    }

    @Override
    protected List<Mistake> newMistakes() {
        return SoloMistakes.of(exercise(), wording(Language.EN));
    }

    private Setup setup() {
        return new Setup(1, exercise().size());
    }
}
