package battleship.game.format.sonar;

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
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Wording;
import battleship.io.Lazy;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The {@code sonar} format: a case starts with a cell and a number. */
public final class Sonar implements Format {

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

    private final Exercise exercise;
    private final Setup setup;
    private final Map<Language, Wording> wordings = new EnumMap<>(Language.class);
    private final Lazy<CaseGenerator> generator;
    private final Lazy<List<Mistake>> mistakes;

    public Sonar() {
        this(STANDARD);
    }

    private Sonar(Exercise exercise) {
        this.exercise = exercise;
        this.setup = new Setup(1, exercise.size(), exercise.distance());
        String hit = exercise.template("hit");
        String miss = exercise.template("miss");
        wordings.put(Language.EN, wording(hit, miss));
        if (hit.equals(STANDARD.template("hit")) && miss.equals(STANDARD.template("miss"))) {
            wordings.put(
                    Language.CA, wording("{cell} tocat!", "{cell} aigua! vaixell mes proper a distancia {distance}"));
            wordings.put(
                    Language.ES, wording("{cell} tocado!", "{cell} agua! barco mas cercano a distancia {distance}"));
        }
        this.generator = new Lazy<>(() -> new SonarGenerator(this, new Fleets(this, setup)));
        this.mistakes = new Lazy<>(() -> SonarMistakes.of(exercise.distance()));
    }

    private Wording wording(String hit, String miss) {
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
                List.of("size", "fleet", "ships_may_touch", "distance"),
                List.of(
                        Words.of("ship"),
                        Words.of("water"),
                        Words.of("hit", Slot.CELL),
                        Words.of("miss", Slot.CELL, Slot.DISTANCE)));
    }

    @Override
    public Format with(Exercise variant) {
        return new Sonar(variant);
    }

    @Override
    public String rules(Language language, boolean open) {
        return new SonarRules(exercise, wording(language)).text();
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
        return new SonarParser(tokens, setup, exercise.lengths());
    }

    @Override
    public OutputWriter outputWriter() {
        return new SonarWriter(exercise);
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
        return new SonarValidator(exercise);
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
