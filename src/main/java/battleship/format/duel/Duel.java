package battleship.format.duel;

import battleship.format.BadInput;
import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Narrator;
import battleship.format.Script;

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
}
