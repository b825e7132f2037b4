package battleship.format.solo;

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
import java.util.List;
import java.util.Map;

/** The {@code solo} format: a case starts with a cell and a word. */
public final class Solo implements Format {
    private static final Map<Language, Wording> WORDINGS = Map.of(
            Language.EN,
            Wording.of(
                    Map.of(
                            Kind.PROMPT,
                            "Location and orientation of your {ship}:",
                            Kind.MISS,
                            "Miss.",
                            Kind.HIT,
                            "Hit, {ship}.",
                            Kind.SUNK,
                            "You have sunk my {ship}.",
                            Kind.END,
                            "The entire fleet has been sunk."),
                    ShipType.FLEET.stream().map(ShipType::name).toList()));

    @Override
    public String name() {
        return "solo";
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
        return new SoloParser(tokens);
    }

    @Override
    public OutputWriter outputWriter() {
        return new SoloWriter();
    }

    @Override
    public Map<Language, Wording> wordings() {
        return WORDINGS;
    }

    @Override
    public int fleetSize() {
        return ShipType.FLEET.size();
    }

    @Override
    public boolean isKattisProblem() {
        return true;
    }

    @Override
    public Explainer explainer() {
        return new SoloExplainer();
    }

    @Override
    public String textOf(Move move) {
        return move instanceof Move.Place place
                ? Grid.upperName(place.ship().bow()) + (place.ship().isHorizontal() ? " horizontal" : " vertical")
                : Grid.upperName(((Move.Fire) move).target());
    }

    @Override
    public InputValidator validator() {
        return new SoloValidator();
    }

    @Override
    public CaseGenerator generator() {
        return new SoloGenerator(this);
    }

    @Override
    public List<Mistake> mistakes() {
        return SoloMistakes.ALL;
    }
}
