package battleship.report;
import battleship.checker.Checker;
import battleship.format.Mistake;
import battleship.io.Colour;
import battleship.io.Messages;
import battleship.io.ReportPrinter;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;


/** What a grading adds up to. */
public final class Summary {

    private final long start = System.nanoTime();
    private final VerdictCounts tally = new VerdictCounts();
    private final Map<String, VerdictCounts> bySubmission = new LinkedHashMap<>();
    private final Set<Checker.Kind> rules = EnumSet.noneOf(Checker.Kind.class);
    private Map<String, Mistake> diagnoses = Map.of();
    private Duration elapsed = Duration.ZERO;

    void add(Result result) {
        tally.add(result.verdict());
        Result.Attempt attempt = result.attempt();
        if (attempt != null) {
            bySubmission
                    .computeIfAbsent(attempt.submission(), name -> new VerdictCounts())
                    .add(result.verdict());
            if (result.verdict().isScored()) {
                rules.add(attempt.rule());
            }
        }
    }

    void finish(Map<String, Mistake> found) {
        diagnoses = found;
        elapsed = Duration.ofNanos(System.nanoTime() - start);
    }

    public VerdictCounts tally() {
        return tally;
    }

    /** In the order they were graded; empty if no program was. */
    public Map<String, VerdictCounts> bySubmission() {
        return Collections.unmodifiableMap(bySubmission);
    }

    /** The rules that programs were judged by. */
    List<String> rules() {
        return rules.stream().map(Checker.Kind::label).toList();
    }

    Duration elapsed() {
        return elapsed;
    }

    /** The known mistake of each submission that has one. */
    public Map<String, Mistake> diagnoses() {
        return diagnoses;
    }

    void print(ReportPrinter page, String noun) throws IOException {
        page.line(page.paint(tally.failed() == 0 ? Colour.GREEN : Colour.RED, counts(tally, noun)) + " "
                + circumstances());
    }

    /** "5 of 7 cases passed, 2 wrong", with {@code noun} for "case". */
    public static String counts(VerdictCounts tally, String noun) {
        StringBuilder line = new StringBuilder((tally.isComplete() ? "" : "INCOMPLETE: ") + Messages.number(tally.passed())
                + " of " + Messages.count(tally.total(), noun) + " passed");
        tally.counts().forEach((verdict, count) -> {
            if (verdict != Verdict.AC) {
                line.append(", ").append(Messages.number(count)).append(' ').append(verdict.phrase());
            }
        });
        return line.toString();
    }

    /** "(kattis rule, 0.4 s)". */
    public String circumstances() {
        String rule =
                rules.isEmpty() ? "" : String.join(" and ", rules()) + (rules.size() == 1 ? " rule, " : " rules, ");
        return String.format(Locale.ROOT, "(%s%.1f s)", rule, elapsed.toMillis() / 1000.0);
    }
}
