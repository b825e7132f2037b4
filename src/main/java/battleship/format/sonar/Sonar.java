package battleship.format.sonar;

import battleship.format.Field;
import battleship.format.Fields;
import battleship.format.Format;
import battleship.format.Grid;
import battleship.format.Language;
import battleship.format.Narrator;
import battleship.format.Script;
import java.util.Arrays;
import java.util.Optional;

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
    public boolean recognises(Field first, Field second) {
        return Grid.looksLikeCell(first) && second.isNumber();
    }

    @Override
    public Script script(Fields fields) {
        return new SonarScript(fields);
    }

    @Override
    public Narrator narrator(Language language) {
        return new SonarNarrator(Wording.in(language));
    }

    @Override
    public Optional<Language> languageOf(String output) {
        return Arrays.stream(Language.values())
                .filter(language -> Wording.in(language).appearsIn(output))
                .findFirst();
    }
}
