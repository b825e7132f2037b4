package battleship.format.duel;

import battleship.format.BadInputException;
import battleship.format.CaseGenerator;
import battleship.format.Explainer;
import battleship.format.Format;
import battleship.format.InputValidator;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.MoveParser;
import battleship.format.OutputWriter;
import battleship.format.Statement.Kind;
import battleship.format.Token;
import battleship.format.Tokens;
import battleship.format.Wording;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.List;
import java.util.Map;

/** The {@code duel} format: a case starts with a number. */
public final class Duel implements Format {
    private static final Map<Language, Wording> WORDINGS = Map.of(
            Language.EN,
            Wording.of(
                    Map.of(
                            Kind.PLACED,
                            "True",
                            Kind.REFUSED,
                            "False",
                            Kind.MISS,
                            "Miss",
                            Kind.HIT,
                            "Hit",
                            Kind.WIN,
                            "Player {player} wins!"),
                    List.of()));

    @Override
    public String name() {
        return "duel";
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
        return WORDINGS;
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
        return new DuelGenerator(this);
    }

    @Override
    public List<Mistake> mistakes() {
        return DuelMistakes.ALL;
    }
}
