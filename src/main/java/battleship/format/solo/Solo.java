package battleship.format.solo;

import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Format;
import battleship.format.Grid;
import battleship.format.Guide;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.Narrator;
import battleship.format.Script;
import battleship.format.Syllabus;
import battleship.rules.Move;
import java.util.List;

/** The {@code solo} format: a case starts with a cell and a word. */
public final class Solo implements Format {

    @Override
    public String name() {
        return "solo";
    }

    @Override
    public String exampleOpening() {
        return "C3 vertical";
    }

    @Override
    public boolean recognises(Field first, Field second) {
        return Grid.looksLikeCell(first) && !second.isNumber();
    }

    @Override
    public Script script(Fields fields) {
        return new SoloScript(fields);
    }

    @Override
    public Narrator narrator(Language language) {
        return new SoloNarrator();
    }

    @Override
    public Guide guide() {
        return new SoloGuide();
    }

    @Override
    public String spell(Move move) {
        return move instanceof Move.Place place
                ? Grid.upperName(place.ship().bow()) + (place.ship().isHorizontal() ? " horizontal" : " vertical")
                : Grid.upperName(((Move.Fire) move).target());
    }

    @Override
    public Syllabus syllabus() {
        return new SoloSyllabus(this);
    }

    @Override
    public List<Mistake> mistakes() {
        return SoloMistakes.ALL;
    }
}
