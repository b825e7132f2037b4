package battleship.format.sonar;

import battleship.format.CaseGenerator;
import battleship.format.Explainer;
import battleship.format.Format;
import battleship.format.Grid;
import battleship.format.InputValidator;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.MoveParser;
import battleship.format.OutputWriter;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.rules.Move;
import battleship.rules.Ship;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The {@code sonar} format: a case starts with a cell and a number. */
public final class Sonar implements Format {

    static final int SHIPS = 10;

    @Override
    public String name() {
        return "sonar";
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
        return new SonarParser(tokens);
    }

    @Override
    public OutputWriter outputWriter(Language language) {
        return new SonarWriter(Wording.in(language));
    }

    @Override
    public Language languageOf(String output) {
        String lower = output.toLowerCase(Locale.ROOT);
        Map<Language, Integer> uses = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            uses.put(language, Wording.in(language).usesIn(lower));
        }

        return Collections.max(uses.keySet(), Comparator.comparing(uses::get));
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
        return textOf(move) + (number == SHIPS ? "\n\n" : "\n");
    }

    @Override
    public InputValidator validator() {
        return new SonarValidator();
    }

    @Override
    public CaseGenerator generator() {
        return new SonarGenerator(this);
    }

    @Override
    public List<Mistake> mistakes() {
        return SonarMistakes.ALL;
    }
}
