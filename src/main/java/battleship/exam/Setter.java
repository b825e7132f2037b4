package battleship.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cases.Case;
import battleship.cases.ExpectedFile;
import battleship.cases.Pairing;
import battleship.cases.Refusal;
import battleship.engine.Engine;
import battleship.engine.Match;
import battleship.engine.Source;
import battleship.format.BadInput;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Language;
import battleship.format.Passage;
import battleship.format.registry.Formats;
import battleship.judge.Rule;
import battleship.judge.Ruling;
import battleship.judge.Verdict;
import battleship.text.Decoder;
import battleship.text.Words;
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
final class Setter {

    private final Pairing pairing;
    private final RuleChooser rules;
    private final @Nullable Language language;
    private final Store store;
    private final List<Question> questions = new ArrayList<>();
    private final List<String> notBattleship = new ArrayList<>();

    Setter(Pairing pairing, RuleChooser rules, @Nullable Language language, Store store) {
        this.pairing = pairing;
        this.rules = rules;
        this.language = language;
        this.store = store;
    }

    List<Question> set(List<Case> cases, Engine engine) throws IOException {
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

    /** A file that cannot be read flaws its own question; a {@link Refusal} from the store ends the run. */
    private static byte[] read(String shown, Opener file) throws BadInput {
        try (InputStream in = file.open()) {
            return Decoder.cleaned(in.readAllBytes());
        } catch (IOException e) {
            throw new BadInput(0, String.valueOf(Refusal.cannotRead(shown, e).getMessage()));
        }
    }

    private final class Draft implements Match {

        private final Case input;
        private final Source source;
        private final List<String> warnings = new ArrayList<>(0);
        private @Nullable ExpectedFile key;
        private @Nullable Transcript game;

        Draft(Case input) {
            this.input = input;
            this.source = Source.stored(input);
        }

        @Override
        public Opening open() throws BadInput {
            key = pairing.expectedFor(input).orElse(null);
            CaseReader reader = source.read(Formats.ALL);
            game = new Transcript(reader.format(), reader.setup());
            return new Opening(reader, game);
        }

        @Override
        public void write(Passage passage) throws IOException {
            passage.warnings()
                    .forEach(warning -> warnings.add(warning.asWarning().in(input.shown())));
            if (!passage.isLast()) {
                return;
            }
            source.close();
            Rule rule = rules.forCase(input, key);
            Question.Paper paper;
            try {
                paper = paper(passage.ending(), rule);
            } catch (BadInput unreadable) {
                paper = flawed(Verdict.BAD_INPUT, unreadable.note().message());
            }
            questions.add(new Question(input, key, game == null ? null : game.format(), rule, warnings, paper));
        }

        private Question.Paper paper(Ending ending, Rule rule) throws BadInput, IOException {
            if (ending instanceof Ending.Crashed crashed) {
                return flawed(Verdict.JE, input.shown() + ": " + Words.fault(crashed.cause()));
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

        private Question.Paper byReferee(Transcript played) throws IOException {
            Language wording = Objects.requireNonNullElse(language, Language.EN);
            byte[] answer = played.answer(wording);
            Map<Language, Store.Entry> translations = new EnumMap<>(Language.class);
            for (Language other : Language.values()) {
                if (language == null && !Arrays.equals(played.answer(other), answer)) {
                    translations.put(other, store.put(played.answer(other)));
                }
            }
            return new Question.Sound(
                    store.put(played.cleanInput()), store.put(answer), wording, translations, false, true);
        }

        private Question.Paper byKey(byte[] keyed, Transcript played, Rule rule) throws IOException {
            Language wording = language != null
                    ? language
                    : played.format().languageOf(new String(keyed, UTF_8)).orElse(Language.EN);
            byte[] referees = played.answer(wording);
            boolean disputed = rule.judge(keyed, referees).isPresent();
            boolean explainable =
                    Rule.of(Rule.Kind.LINES).judge(keyed, referees).isEmpty();
            return new Question.Sound(
                    store.put(played.cleanInput()), store.put(keyed), wording, Map.of(), disputed, explainable);
        }

        private Question.Paper byKeyAlone(byte[] keyed, String whyNotPlayed) throws BadInput, IOException {
            game = null;
            warnings.clear();
            byte[] given = read(input.shown(), input::open);
            notBattleship.add(whyNotPlayed);
            return new Question.Sound(store.put(given), store.put(keyed), Language.EN, Map.of(), false, false);
        }

        private static Question.Paper flawed(Verdict verdict, String message) {
            return new Question.Flawed(new Ruling(verdict, message));
        }
    }
}
