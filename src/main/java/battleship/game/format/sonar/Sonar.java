package battleship.game.format.sonar;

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
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Wording;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The {@code sonar} format: a case starts with a cell and a number. */
public final class Sonar extends Format {

    private static final Exercise STANDARD = new Exercise(
            "sonar",
            10,
            ShipType.unnamed(5, 4, 4, 3, 3, 3, 2, 2, 2, 2),
            false,
            Metric.CHEBYSHEV,
            Map.of(
                    "ship", "X",
                    "water", ".",
                    "hit", "{cell} touched!",
                    "miss", "{cell} water! closest ship at distance {distance}"));

    public Sonar() {
        this(STANDARD);
    }

    private Sonar(Exercise exercise) {
        super(exercise, STANDARD, wordingsOf(exercise));
    }

    private static Map<Language, Wording> wordingsOf(Exercise exercise) {
        Map<Language, Wording> wordings = new EnumMap<>(Language.class);
        String hit = exercise.template("hit");
        String miss = exercise.template("miss");
        wordings.put(Language.EN, wordingOf(exercise, hit, miss));
        if (hit.equals(STANDARD.template("hit")) && miss.equals(STANDARD.template("miss"))) {
            wordings.put(
                    Language.CA,
                    wordingOf(exercise, "{cell} tocat!", "{cell} aigua! vaixell mes proper a distancia {distance}"));
            wordings.put(
                    Language.ES,
                    wordingOf(exercise, "{cell} tocado!", "{cell} agua! barco mas cercano a distancia {distance}"));
        }
        return wordings;
    }

    private static Wording wordingOf(Exercise exercise, String hit, String miss) {
        StringBuilder header = new StringBuilder("  ");
        for (int column = 1; column <= exercise.size(); column++) {
            header.append(column);
        }
        Map<String, String> templates = new HashMap<>(exercise.wording());
        templates.putAll(
                Map.of("header", header.toString(), "row", "{row} {cells}", "blank", "", "hit", hit, "miss", miss));
        return Wording.of(templates, List.of(), false);
    }

    @Override
    public Variations variations() {
        return new Variations(
                "size fleet ships_may_touch distance",
                Map.of(
                        "ship", List.of(),
                        "water", List.of(),
                        "hit", List.of(Slot.CELL),
                        "miss", List.of(Slot.CELL, Slot.DISTANCE)));
    }

    @Override
    public Format with(Exercise variant) {
        return new Sonar(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new SonarRules(exercise(), wording(language)).text();
    }

    @Override
    public String exampleOpening() {
        return "a1 5 h";
    }

    @Override
    public boolean recognises(Token first, Token second) {
        return Grid.looksLikeCell(first) && second.isNumber();
    }

    @Override
    public MoveParser parser(Tokens tokens) {
        return new SonarParser(tokens, setup(), exercise().lengths());
    }

    @Override
    public OutputWriter outputWriter() {
        return new SonarWriter(exercise());
    }

    @Override
    public Explainer explainer() {
        return new SonarExplainer();
    }

    @Override
    public String textOf(Move move) {
        if (move instanceof Move.Place place) {
            Ship ship = place.ship();
            return Grid.lowerName(ship.bow()) + " " + ship.length() + (ship.isHorizontal() ? " h" : " v");
        }
        return Grid.lowerName(((Move.Fire) move).target());
    }

    @Override
    public String lineOf(Move move, int number) {
        return textOf(move) + (number == fleetSize() ? "\n\n" : "\n");
    }

    @Override
    public InputValidator validator() {
        return new SonarValidator(exercise());
    }

    @Override
    protected CaseGenerator newGenerator() {
        return new SonarGenerator(this, new Fleets(this, setup()));
    }

    @Override
    protected List<Mistake> newMistakes() {
        return SonarMistakes.of(exercise().distance());
    }

    private Setup setup() {
        return new Setup(1, exercise().size(), exercise().distance());
    }
}
