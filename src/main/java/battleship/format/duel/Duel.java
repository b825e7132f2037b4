package battleship.format.duel;

import battleship.format.BadInput;
import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Format;
import battleship.format.Guide;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.Narrator;
import battleship.format.Script;
import battleship.format.Syllabus;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.List;

/** The {@code duel} format: a case starts with a number. */
public final class Duel implements Format {

    @Override
    public String name() {
        return "duel";
    }

    @Override
    public String exampleOpening() {
        return "5";
    }

    @Override
    public boolean recognises(Field first, Field second) {
        return first.isNumber();
    }

    @Override
    public Script script(Fields fields) throws BadInput {
        return new DuelScript(fields);
    }

    @Override
    public Narrator narrator(Language language) {
        return new DuelNarrator();
    }

    @Override
    public Guide guide() {
        return new DuelGuide();
    }

    @Override
    public String spell(Move move) {
        if (move instanceof Move.Place place) {
            Ship ship = place.ship();
            return "place " + Players.ownerOf(move.board()) + " " + ship.length() + " " + spell(ship.bow())
                    + (ship.isHorizontal() ? " H" : " V");
        }
        return "attack " + Players.attackerOf(move.board()) + " " + spell(((Move.Fire) move).target());
    }

    private static String spell(Cell cell) {
        return cell.row() + " " + cell.column();
    }

    @Override
    public String heading(Setup setup, int moves) {
        return setup.size() + "\n" + moves + "\n";
    }

    @Override
    public Syllabus syllabus() {
        return new DuelSyllabus(this);
    }

    @Override
    public List<Mistake> mistakes() {
        return DuelMistakes.ALL;
    }
}
