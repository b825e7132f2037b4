package battleship.game.format.solo;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Exercise;
import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.format.InputValidator;
import battleship.game.format.ShipType;
import battleship.game.format.Variations;
import battleship.game.format.Variations.Words;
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
import battleship.io.Lazy;
import java.util.List;
import java.util.Map;

/** The {@code solo} format: a case starts with a cell and a word. */
public final class Solo implements Format {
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

    private final Exercise exercise;
    private final Setup setup;
    private final Map<Language, Wording> wordings;
    private final Lazy<CaseGenerator> generator;
    private final Lazy<List<Mistake>> mistakes;

    public Solo() {
        this(STANDARD);
    }

    private Solo(Exercise exercise) {
        this.exercise = exercise;
        this.setup = new Setup(1, exercise.size());
        Wording wording = Wording.of(
                exercise.wording(),
                exercise.fleet().stream().map(ShipType::name).toList(),
                true);
        this.wordings = Map.of(Language.EN, wording);
        this.generator = new Lazy<>(() -> new SoloGenerator(this, new Fleets(this, setup)));
        this.mistakes = new Lazy<>(() -> SoloMistakes.of(exercise, wording));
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
                List.of("size", "fleet", "ships_may_touch"),
                List.of(
                        Words.of("prompt", Slot.SHIP),
                        Words.of("miss", Slot.CELL),
                        Words.of("hit", Slot.SHIP, Slot.CELL),
                        Words.of("sunk", Slot.SHIP, Slot.CELL),
                        Words.of("end")));
    }

    @Override
    public Format with(Exercise variant) {
        return new Solo(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new SoloRules(exercise, open).text();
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
        return new SoloParser(tokens, setup, exercise.fleet());
    }

    @Override
    public OutputWriter outputWriter() {
        return new SoloWriter(exercise);
    }

    @Override
    public Map<Language, Wording> wordings() {
        return wordings;
    }

    @Override
    public int fleetSize() {
        return exercise.fleet().size();
    }

    @Override
    public boolean isKattisProblem() {
        return true;
    }

    @Override
    public Explainer explainer() {
        return new SoloExplainer(exercise);
    }

    @Override
    public String textOf(Move move) {
        return move instanceof Move.Place place
                ? Grid.upperName(place.ship().bow()) + (place.ship().isHorizontal() ? " horizontal" : " vertical")
                : Grid.upperName(((Move.Fire) move).target());
    }

    @Override
    public InputValidator validator() {
        return new SoloValidator(exercise);
    }

    @Override
    public CaseGenerator generator() {
        return generator.get();
    }

    @Override
    public List<Mistake> mistakes() {
        return mistakes.get();
    }
}
