package battleship.report;

import battleship.format.Mistake;
import battleship.judge.Result;
import battleship.judge.Rule;
import battleship.judge.Tally;
import battleship.judge.Verdict;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.text.Words;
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
    private final Tally tally = new Tally();
    private final Map<String, Tally> bySubmission = new LinkedHashMap<>();
    private final Set<Rule.Kind> rules = EnumSet.noneOf(Rule.Kind.class);
    private Map<String, Mistake> diagnoses = Map.of();
    private Duration elapsed = Duration.ZERO;

    void add(Result result) {
        tally.add(result.verdict());
        Result.Attempt attempt = result.attempt();
        if (attempt != null) {
            bySubmission
                    .computeIfAbsent(attempt.submission(), name -> new Tally())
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

    public Tally tally() {
        return tally;
    }

    /** In the order they were graded; empty if no program was. */
    public Map<String, Tally> bySubmission() {
        return Collections.unmodifiableMap(bySubmission);
    }

    /** The rules that programs were judged by. */
    List<String> rules() {
        return rules.stream().map(Rule.Kind::label).toList();
    }

    Duration elapsed() {
        return elapsed;
    }

    /** The known mistake of each submission that has one. */
    public Map<String, Mistake> diagnoses() {
        return diagnoses;
    }

    void print(Page page, String noun) throws IOException {
        page.line(page.paint(tally.failed() == 0 ? Colour.GREEN : Colour.RED, counts(tally, noun)) + " "
                + circumstances());
    }

    /** "5 of 7 cases passed, 2 wrong", with {@code noun} for "case". */
    public static String counts(Tally tally, String noun) {
        StringBuilder line = new StringBuilder((tally.isComplete() ? "" : "INCOMPLETE: ") + Words.number(tally.passed())
                + " of " + Words.count(tally.total(), noun) + " passed");
        tally.counts().forEach((verdict, count) -> {
            if (verdict != Verdict.AC) {
                line.append(", ").append(Words.number(count)).append(' ').append(verdict.phrase());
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
