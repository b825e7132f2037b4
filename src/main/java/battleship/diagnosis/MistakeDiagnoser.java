package battleship.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The known mistakes that could explain one program. A mistake is ruled out by any output, right or wrong, that it would
 * not print.
 */
public final class MistakeDiagnoser {

    public record Candidate(Format format, Mistake mistake, Mistake.Variant variant) {}

    /** What one output shows. It is gathered on any thread, and {@link #record}ed in case order. */
    public record Evidence(
            boolean wrong,
            List<Candidate> ruledOut,
            List<Candidate> confirmed,
            @Nullable Supplier<Evidence> postponed) {
        Evidence(boolean wrong, List<Candidate> ruledOut, List<Candidate> confirmed) {
            this(wrong, ruledOut, confirmed, null);
        }

        /** From a right output, which is worth examining only once a wrong one has turned up. */
        public static Evidence postponed(Supplier<Evidence> examination) {
            return new Evidence(false, List.of(), List.of(), examination);
        }

        /** From a run that printed nothing to go by. */
        public static final Evidence NONE = new Evidence(false, List.of(), List.of());
    }

    private final Set<Candidate> candidates = ConcurrentHashMap.newKeySet();
    private final Set<Candidate> confirmed = new HashSet<>();

    private final List<Supplier<Evidence>> postponed = new ArrayList<>();
    private volatile boolean sawWrongOutput;

    public MistakeDiagnoser() {
        for (Format format : Formats.ALL) {
            for (Mistake mistake : format.mistakes()) {
                mistake.variants().forEach(variant -> candidates.add(new Candidate(format, mistake, variant)));
            }
        }
    }

    public boolean sawWrongOutput() {
        return sawWrongOutput;
    }

    public boolean hasCandidates() {
        return !candidates.isEmpty();
    }

    /** Whether examining such an output could change anything. A right one rules out no mistake of another format. */
    public boolean couldLearnFrom(Format format, boolean accepted) {
        return candidates.stream()
                .anyMatch(candidate -> !accepted || candidate.format().equals(format));
    }

    /** Compares an output, which is worded in this language, with what each remaining mistake would print. */
    public Evidence examine(GameRecord game, Language language, Checker checker, byte[] output, boolean accepted) {
        Evidence evidence = new Evidence(!accepted, new ArrayList<>(), new ArrayList<>());

        for (Candidate candidate : candidates) {
            if (!candidate.format().equals(game.format())) {
                if (!accepted) {
                    evidence.ruledOut.add(candidate);
                }
                continue;
            }
            Optional<String> predicted = game.answer(candidate.variant().rules(game.setup()), language);
            boolean fits = predicted
                    .map(text -> checker.check(text.getBytes(UTF_8), output).isEmpty())
                    .orElse(!accepted);
            if (!fits) {
                evidence.ruledOut.add(candidate);
            } else if (!accepted && predicted.isPresent()) {
                evidence.confirmed.add(candidate);
            }
        }
        return evidence;
    }

    /** What the output of a case that is too large to examine shows: no mistake is known to explain a wrong one. */
    public Evidence withoutExamining(boolean accepted) {
        return accepted ? Evidence.NONE : new Evidence(true, List.copyOf(candidates), List.of());
    }

    public void record(Evidence evidence) {
        evidence.ruledOut.forEach(candidates::remove);
        confirmed.addAll(evidence.confirmed);
        if (evidence.postponed != null) {
            postponed.add(evidence.postponed);
        }
        if (evidence.wrong || sawWrongOutput) {
            sawWrongOutput = true;
            for (int i = 0; i < postponed.size() && hasCandidates(); i++) {
                postponed.get(i).get().ruledOut.forEach(candidates::remove);
            }
            postponed.clear();
        }
    }

    /** The mistakes that explain a wrong output and that nothing has ruled out. */
    public List<Mistake> fitting() {
        return confirmed.stream()
                .filter(candidates::contains)
                .map(Candidate::mistake)
                .distinct()
                .toList();
    }

    /** The format to look further in, if an output was wrong and a candidate is left. It rules out those of every other. */
    public Optional<Format> suspectedFormat() {
        return sawWrongOutput ? candidates.stream().findAny().map(Candidate::format) : Optional.empty();
    }
}
