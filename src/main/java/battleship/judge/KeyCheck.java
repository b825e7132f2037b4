package battleship.judge;

import battleship.engine.Match;
import battleship.engine.Sink;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.OutputChunk;
import battleship.format.registry.Formats;
import battleship.io.Messages;
import battleship.testcase.AnswerFinder;
import battleship.testcase.CaseSource;
import battleship.testcase.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One case of a grading: the referee's answer, compared with the expected file as it comes. */
final class KeyCheck implements Match {

    private final TestCase input;
    private final AnswerFinder answers;
    private final @Nullable Language language;
    private final Sink<Result> results;
    private final CaseSource source;
    private final List<String> warnings = new ArrayList<>(0);
    private @Nullable Key key;
    private @Nullable Format format;
    private Language wording = Language.EN;

    KeyCheck(TestCase input, AnswerFinder answers, @Nullable Language language, Sink<Result> results) {
        this.language = language;
        this.input = input;
        this.answers = answers;
        this.results = results;
        this.source = CaseSource.stored(input);
    }

    @Override
    public Opening open() throws BadInputException {
        key = answers.answerFor(input).map(Key::new).orElse(null);
        CaseReader reader = source.read(Formats.ALL);
        format = reader.format();
        wording = language != null
                ? language
                : format.languageOf(key == null ? "" : key.opening()).orElse(Language.EN);
        return new Opening(reader, format.outputWriter(wording));
    }

    @Override
    public void write(OutputChunk chunk) throws IOException {
        chunk.warnings().forEach(warning -> warnings.add(warning.asWarning().in(input.shown())));
        if (key != null) {
            key.compare(chunk.text());
        }
        if (chunk.isLast()) {
            Judgement judgement = rule(chunk.ending());
            source.close();
            if (key != null) {
                key.close();
            }
            results.write(
                    new Result(input, key == null ? null : key.file(), format, wording, judgement, warnings, null));
        }
    }

    private Judgement rule(Ending ending) {
        if (ending instanceof Ending.Crashed crashed) {
            return new Judgement(Verdict.JE, input.shown() + ": " + Messages.fault(crashed.cause()));
        }
        if (ending instanceof Ending.Rejected rejected) {
            return new Judgement(Verdict.BAD_INPUT, rejected.problem().in(input.shown()));
        }
        if (key == null) {
            return new Judgement(
                    Verdict.NO_EXPECTED, input.shown() + ": no expected file; looked for " + answers.lookedFor(input));
        }
        return key.judgement();
    }
}
