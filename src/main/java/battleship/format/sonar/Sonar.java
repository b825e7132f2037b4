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
import battleship.format.Statement.Kind;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.format.Wording;
import battleship.rules.Move;
import battleship.rules.Ship;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The {@code sonar} format: a case starts with a cell and a number. */
public final class Sonar implements Format {

    static final int SHIPS = 10;

    private static final Map<Language, Wording> WORDINGS = new EnumMap<>(Map.of(
            Language.EN, wording("{cell} touched!", "{cell} water! closest ship at distance {distance}"),
            Language.CA, wording("{cell} tocat!", "{cell} aigua! vaixell mes proper a distancia {distance}"),
            Language.ES, wording("{cell} tocado!", "{cell} agua! barco mas cercano a distancia {distance}")));

    private static Wording wording(String hit, String miss) {
        return Wording.of(
                Map.of(
                        Kind.HEADER,
                        "  12345678910",
                        Kind.ROW,
                        "{row} {cells}",
                        Kind.BLANK,
                        "",
                        Kind.HIT,
                        hit,
                        Kind.MISS,
                        miss),
                List.of());
    }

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
    public OutputWriter outputWriter() {
        return new SonarWriter();
    }

    @Override
    public Map<Language, Wording> wordings() {
        return WORDINGS;
    }

    @Override
    public int fleetSize() {
        return SHIPS;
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
