package battleship.diagnosis;
import battleship.checker.Checker;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.registry.Formats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

import static java.nio.charset.StandardCharsets.UTF_8;


/**
 * The known mistakes that could explain one program. A mistake is cleared by any output, right or wrong, that it would
 * not print.
 */
public final class MistakeDiagnoser {

    private record Suspect(Format format, Mistake mistake, Mistake.Variant variant) {}

    /** What one output shows. It is gathered on any thread, and {@link #weigh}ed in case order. */
    public static final class Evidence {
        private final List<Suspect> cleared = new ArrayList<>();
        private final List<Suspect> confirmed = new ArrayList<>();
        private boolean wrong;
    }

    private final Set<Suspect> left = ConcurrentHashMap.newKeySet();
    private final Set<Suspect> confirmed = new HashSet<>();

    private boolean sawWrongOutput;

    public MistakeDiagnoser() {
        for (Format format : Formats.ALL) {
            for (Mistake mistake : format.mistakes()) {
                mistake.variants().forEach(variant -> left.add(new Suspect(format, mistake, variant)));
            }
        }
    }

    public boolean anyLeft() {
        return !left.isEmpty();
    }

    /** Whether examining such an output could change anything. A right one clears no suspect of another format. */
    public boolean couldLearnFrom(Format format, boolean accepted) {
        return left.stream().anyMatch(suspect -> !accepted || suspect.format().equals(format));
    }

    public Evidence examine(GameRecord play, Checker rule, byte[] output, boolean accepted) {
        Evidence evidence = new Evidence();
        evidence.wrong = !accepted;
        Language language = play.format().languageOf(new String(output, UTF_8)).orElse(Language.EN);
        for (Suspect suspect : left) {
            if (!suspect.format().equals(play.format()) || !play.isSmall()) {
                if (!accepted) {
                    evidence.cleared.add(suspect);
                }
                continue;
            }
            Optional<String> predicted = play.answer(suspect.variant().rules(play.setup()), language);
            boolean fits = predicted
                    .map(text -> rule.judge(text.getBytes(UTF_8), output).isEmpty())
                    .orElse(!accepted);
            if (!fits) {
                evidence.cleared.add(suspect);
            } else if (!accepted && predicted.isPresent()) {
                evidence.confirmed.add(suspect);
            }
        }
        return evidence;
    }

    public void weigh(Evidence evidence) {
        evidence.cleared.forEach(left::remove);
        confirmed.addAll(evidence.confirmed);
        sawWrongOutput |= evidence.wrong;
    }

    /** The mistakes that explain a wrong output and that nothing has cleared. */
    public List<Mistake> fitting() {
        return confirmed.stream()
                .filter(left::contains)
                .map(Suspect::mistake)
                .distinct()
                .toList();
    }

    /** The format to look further in, if an output was wrong and a suspect is left. It clears those of every other. */
    public Optional<Format> lead() {
        return sawWrongOutput ? left.stream().findAny().map(Suspect::format) : Optional.empty();
    }
}
