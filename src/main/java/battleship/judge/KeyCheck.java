package battleship.judge;

import battleship.cases.Case;
import battleship.cases.Pairing;
import battleship.engine.Match;
import battleship.engine.Sink;
import battleship.engine.Source;
import battleship.format.BadInput;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Passage;
import battleship.format.registry.Formats;
import battleship.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One case of a grading: the referee's answer, compared with the expected file as it comes. */
final class KeyCheck implements Match {

    private final Case input;
    private final Pairing pairing;
    private final @Nullable Language language;
    private final Sink<Result> results;
    private final Source source;
    private final List<String> warnings = new ArrayList<>(0);
    private @Nullable Key key;
    private @Nullable Format format;
    private Language wording = Language.EN;

    KeyCheck(Case input, Pairing pairing, @Nullable Language language, Sink<Result> results) {
        this.language = language;
        this.input = input;
        this.pairing = pairing;
        this.results = results;
        this.source = Source.stored(input);
    }

    @Override
    public Opening open() throws BadInput {
        key = pairing.expectedFor(input).map(Key::new).orElse(null);
        CaseReader reader = source.read(Formats.ALL);
        format = reader.format();
        wording = language != null
                ? language
                : format.languageOf(key == null ? "" : key.opening()).orElse(Language.EN);
        return new Opening(reader, format.narrator(wording));
    }

    @Override
    public void write(Passage passage) throws IOException {
        passage.warnings().forEach(warning -> warnings.add(warning.asWarning().in(input.shown())));
        if (key != null) {
            key.compare(passage.text());
        }
        if (passage.isLast()) {
            Ruling ruling = rule(passage.ending());
            source.close();
            if (key != null) {
                key.close();
            }
            results.write(new Result(input, key == null ? null : key.file(), format, wording, ruling, warnings, null));
        }
    }

    private Ruling rule(Ending ending) {
        if (ending instanceof Ending.Crashed crashed) {
            return new Ruling(Verdict.JE, input.shown() + ": " + Words.fault(crashed.cause()));
        }
        if (ending instanceof Ending.Rejected rejected) {
            return new Ruling(Verdict.BAD_INPUT, rejected.problem().in(input.shown()));
        }
        if (key == null) {
            return new Ruling(
                    Verdict.NO_EXPECTED, input.shown() + ": no expected file; looked for " + pairing.lookedFor(input));
        }
        return key.ruling();
    }
}
