package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Mistake;
import battleship.format.Statement;
import battleship.io.Messages;
import battleship.reading.Alignment.Habit;
import battleship.reading.Reading;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gathers the evidence on one program, and draws the findings from it. Only {@link #examine} may be called on any thread. */
public final class Diagnoser {
    /** Logic is examined on this many cases with a wrong outcome, and as many without. */
    private static final int MOST_CASES = 150;

    /** Likewise, so that long cases do not fill the heap. */
    private static final int MOST_MOVES = 20_000;

    private static final int MOST_SHARED = 5000;

    /** Runs the program on a case that counts for nothing. Empty if it could not be run. */
    public interface Trial {
        Optional<Evidence> run(GameRecord game);
    }

    /** Most statements are one of a few, and a class's would otherwise fill the heap. */
    private final Map<Statement, Statement> shared = new ConcurrentHashMap<>();

    private final Set<Format> formats = ConcurrentHashMap.newKeySet();
    private final List<Evidence> wrong = new ArrayList<>();
    private final List<Evidence> others = new ArrayList<>();
    private final List<Supplier<GameRecord>> accepted = new ArrayList<>();
    private final Map<Slip.Key, Slip> slips = new LinkedHashMap<>();
    private final CrashFindings crashes = new CrashFindings();
    private long answers;
    private long wrongAndTooLarge;

    private boolean scored = true;

    /** What the output of a failed run shows, which was to be in this language. */
    public Evidence examine(String name, Supplier<GameRecord> game, Examination seen) {
        formats.add(seen.game().format());
        Reading reading = seen.reading();
        OwnLines.Read read = OwnLines.read(
                reading, seen.game().format().wording(seen.language()).ships());
        List<Statement> said = read.outcomes().stream()
                .map(statement -> shared.size() < MOST_SHARED
                        ? shared.computeIfAbsent(statement, same -> same)
                        : shared.getOrDefault(statement, statement))
                .toList();
        boolean right = reading.alignment().isRight();
        Evidence.Stated stated = new Evidence.Stated(
                name,
                game,
                right ? null : said,
                read.own(),
                Statement.answersIn(reading.statements()),
                AnswerLine.answersIn(reading.answer()),
                said.stream()
                        .filter(statement ->
                                statement.kind().isAnswer() && statement.kind() != Statement.Kind.UNREADABLE)
                        .count(),
                seen.alignment().firstFault().isPresent());
        return new Evidence(right, stated, seen.slips(), seen.crash().orElse(null), false);
    }

    public void record(Evidence evidence) {
        Evidence.Stated stated = evidence.stated();
        if (stated != null) {
            List<Evidence> kept = stated.wrong() ? wrong : others;
            if (kept.size() < MOST_CASES || !scored) {
                kept.add(new Evidence(evidence.gameRight(), stated, List.of(), evidence.crash(), false));
            }
        }
        if (!scored) {
            return;
        }
        wrongAndTooLarge += evidence.wrongAndTooLarge() ? 1 : 0;
        if (evidence.crash() != null) {
            crashes.add(evidence.crash(), evidence);
        }
        if (stated != null) {
            answers += stated.answers();
            if (evidence.gameRight()
                    && evidence.slips().isEmpty()
                    && evidence.crash() == null
                    && accepted.size() < MOST_CASES) {
                accepted.add(stated.game());
            }
        }
        evidence.slips().stream()
                .filter(slip -> slips.size() < Slips.MOST || slips.containsKey(slip.key()))
                .forEach(slip -> slips.merge(slip.key(), slip, Slip::plus));
    }

    /** Later evidence is from cases of our own, and serves only to tell faults in logic apart. */
    public void endScoredCases() {
        scored = false;
    }

    /** The cases in which an outcome was wrong, in their order. */
    public Stream<GameRecord> wrongCases() {
        return wrong.stream().map(Diagnoser::gameOf);
    }

    /** Those of these cases that have not been examined. */
    public List<GameRecord> unexamined(List<GameRecord> games) {
        Set<GameRecord> left = new LinkedHashSet<>(games);
        Stream.concat(wrong.stream(), others.stream()).map(Diagnoser::gameOf).forEach(left::remove);
        return List.copyOf(left);
    }

    /** Whether a mistake that only open cases show would account for the outputs so far. */
    public boolean suspectsOpenMistake(Format format) {
        return format.mistakes().stream().anyMatch(Mistake::open)
                && new MistakeSearch(format, observations(format))
                        .fittingModels().stream()
                                .flatMap(List::stream)
                                .anyMatch(suspect -> suspect.mistake().open());
    }

    /** The gravest first: logic, then crashes, then wording. */
    public List<Finding> findings(Trial trial) {
        List<Finding> findings = new ArrayList<>();
        wrongCases()
                .map(GameRecord::format)
                .distinct()
                .forEach(format -> findings.addAll(new LogicFindings(format, observations(format)).findings()));
        if (wrongAndTooLarge > 0 && findings.isEmpty()) {
            findings.add(new Finding(
                    Finding.Kind.LOGIC,
                    "An outcome is wrong in " + Messages.count(wrongAndTooLarge, "case")
                            + " whose input or output is too large to examine further. Each such failure shows its first wrong move.",
                    null));
        }
        findings.addAll(crashes.findings(trial));
        if (!slips.isEmpty()) {
            boolean someAreRight = accepted.stream()
                    .flatMap(game -> game.get().lines().stream())
                    .anyMatch(line -> line.statement().kind().isAnswer());
            findings.addAll(
                    new WordingFindings(slips.values(), formats, someAreRight ? Long.MAX_VALUE : answers).findings());
        }
        return findings;
    }

    private static GameRecord gameOf(Evidence evidence) {
        return Objects.requireNonNull(evidence.stated()).game().get();
    }

    private List<Observation> observations(Format format) {
        OwnLines own = OwnLines.sum(Stream.concat(wrong.stream(), others.stream())
                .map(evidence -> Objects.requireNonNull(evidence.stated()).own()));
        return Observation.withTheirHabit(Stream.of(wrong, others)
                .flatMap(kept -> observe(kept, format, own).stream())
                .toList());
    }

    private static List<Observation> observe(List<Evidence> kept, Format format, OwnLines own) {
        List<Observation> observations = new ArrayList<>();
        int moves = 0;
        for (Evidence evidence : kept) {
            Evidence.Stated stated = Objects.requireNonNull(evidence.stated());
            GameRecord game = stated.game().get();
            if (game.format().equals(format) && moves + game.moves().size() <= MOST_MOVES) {
                moves += game.moves().size();
                List<AnswerLine> answer = game.lines();
                List<Statement> said = stated.said() != null
                        ? own.withoutExtraText(stated.said())
                        : answer.stream().map(AnswerLine::statement).toList();
                observations.add(
                        new Observation(stated.name(), game, answer, said, evidence.crash() != null, Habit.NONE));
            }
        }
        return observations;
    }
}
