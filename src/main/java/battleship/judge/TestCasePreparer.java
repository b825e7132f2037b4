package battleship.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.engine.Engine;
import battleship.engine.Match;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Language;
import battleship.format.OutputChunk;
import battleship.format.registry.Formats;
import battleship.io.Decoder;
import battleship.io.Messages;
import battleship.io.UserException;
import battleship.testcase.AnswerFile;
import battleship.testcase.AnswerFinder;
import battleship.testcase.CaseSource;
import battleship.testcase.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets the questions: has the referee play every case once, and settles what programs get and what they must answer. */
final class TestCasePreparer {

    private final AnswerFinder answers;
    private final CheckerSelector rules;
    private final @Nullable Language language;
    private final SpoolFile store;
    private final List<PreparedTestCase> questions = new ArrayList<>();
    private final List<String> notBattleship = new ArrayList<>();

    TestCasePreparer(AnswerFinder answers, CheckerSelector rules, @Nullable Language language, SpoolFile store) {
        this.answers = answers;
        this.rules = rules;
        this.language = language;
        this.store = store;
    }

    List<PreparedTestCase> set(List<TestCase> cases, Engine engine) throws IOException {
        engine.run(cases.stream().map(Draft::new).iterator());
        return questions;
    }

    /** For each case that is judged by its expected file alone, why the referee could not play it. */
    List<String> notBattleship() {
        return notBattleship;
    }

    private interface Opener {
        InputStream open() throws IOException;
    }

    /** A file that cannot be read flaws its own question; a {@link UserException} from the store ends the run. */
    private static byte[] read(String shown, Opener file) throws BadInputException {
        try (InputStream in = file.open()) {
            return Decoder.cleaned(in.readAllBytes());
        } catch (IOException e) {
            throw new BadInputException(
                    0, String.valueOf(UserException.cannotRead(shown, e).getMessage()));
        }
    }

    private final class Draft implements Match {

        private final TestCase input;
        private final CaseSource source;
        private final List<String> warnings = new ArrayList<>(0);
        private @Nullable AnswerFile key;
        private @Nullable Transcript game;

        Draft(TestCase input) {
            this.input = input;
            this.source = CaseSource.stored(input);
        }

        @Override
        public Opening open() throws BadInputException {
            key = answers.answerFor(input).orElse(null);
            CaseReader reader = source.read(Formats.ALL);
            game = new Transcript(reader.format(), reader.setup());
            return new Opening(reader, game);
        }

        @Override
        public void write(OutputChunk chunk) throws IOException {
            chunk.warnings().forEach(warning -> warnings.add(warning.asWarning().in(input.shown())));
            if (!chunk.isLast()) {
                return;
            }
            source.close();
            Checker rule = rules.forCase(input, key);
            PreparedTestCase.Paper paper;
            try {
                paper = paper(chunk.ending(), rule);
            } catch (BadInputException unreadable) {
                paper = flawed(Verdict.BAD_INPUT, unreadable.note().message());
            }
            questions.add(new PreparedTestCase(input, key, game == null ? null : game.format(), rule, warnings, paper));
        }

        private PreparedTestCase.Paper paper(Ending ending, Checker rule) throws BadInputException, IOException {
            if (ending instanceof Ending.Crashed crashed) {
                return flawed(Verdict.JE, input.shown() + ": " + Messages.fault(crashed.cause()));
            }
            byte[] keyed = key == null ? null : read(key.shown(), key::open);
            if (ending instanceof Ending.Rejected rejected) {
                String problem = rejected.problem().in(input.shown());
                return keyed == null ? flawed(Verdict.BAD_INPUT, problem) : byKeyAlone(keyed, problem);
            }
            Transcript played = Objects.requireNonNull(game);
            if (keyed == null) {
                return byReferee(played);
            }
            // "5 0" is a duel without commands, but with an answer it is some other exercise.
            return played.hasMoves() || new String(keyed, UTF_8).isBlank()
                    ? byKey(keyed, played, rule)
                    : byKeyAlone(keyed, input.shown() + ": it has no moves");
        }

        private PreparedTestCase.Paper byReferee(Transcript played) throws IOException {
            Language wording = Objects.requireNonNullElse(language, Language.EN);
            byte[] answer = played.answer(wording);
            Map<Language, SpoolFile.Entry> translations = new EnumMap<>(Language.class);
            for (Language other : Language.values()) {
                if (language == null && !Arrays.equals(played.answer(other), answer)) {
                    translations.put(other, store.put(played.answer(other)));
                }
            }
            return new PreparedTestCase.Sound(
                    store.put(played.cleanInput()), store.put(answer), wording, translations, false, true);
        }

        private PreparedTestCase.Paper byKey(byte[] keyed, Transcript played, Checker rule) throws IOException {
            Language wording = language != null
                    ? language
                    : played.format().languageOf(new String(keyed, UTF_8)).orElse(Language.EN);
            byte[] referees = played.answer(wording);
            boolean disputed = rule.judge(keyed, referees).isPresent();
            boolean explainable =
                    Checker.of(Checker.Kind.LINES).judge(keyed, referees).isEmpty();
            return new PreparedTestCase.Sound(
                    store.put(played.cleanInput()), store.put(keyed), wording, Map.of(), disputed, explainable);
        }

        private PreparedTestCase.Paper byKeyAlone(byte[] keyed, String whyNotPlayed)
                throws BadInputException, IOException {
            game = null;
            warnings.clear();
            byte[] given = read(input.shown(), input::open);
            notBattleship.add(whyNotPlayed);
            return new PreparedTestCase.Sound(store.put(given), store.put(keyed), Language.EN, Map.of(), false, false);
        }

        private static PreparedTestCase.Paper flawed(Verdict verdict, String message) {
            return new PreparedTestCase.Flawed(new Judgement(verdict, message));
        }
    }
}
