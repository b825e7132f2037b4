package battleship.report;

import battleship.judge.Result;
import battleship.judge.Rule;
import battleship.judge.Tally;
import battleship.judge.Verdict;
import battleship.text.Words;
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

    void stopClock() {
        elapsed = Duration.ofNanos(System.nanoTime() - start);
    }

    public Tally tally() {
        return tally;
    }

    /** In the order they were graded; empty if no program was. */
    Map<String, Tally> bySubmission() {
        return Collections.unmodifiableMap(bySubmission);
    }

    /** The rules that programs were judged by. */
    List<String> rules() {
        return rules.stream().map(Rule.Kind::label).toList();
    }

    Duration elapsed() {
        return elapsed;
    }

    /** "5 of 7 cases passed, 2 wrong", with {@code noun} for "case". */
    String counts(String noun) {
        StringBuilder line =
                new StringBuilder(Words.number(tally.passed()) + " of " + Words.count(tally.total(), noun) + " passed");
        tally.counts().forEach((verdict, count) -> {
            if (verdict != Verdict.AC) {
                line.append(", ").append(Words.number(count)).append(' ').append(verdict.phrase());
            }
        });
        return line.toString();
    }

    /** "(kattis rule, 0.4 s)". */
    String circumstances() {
        String rule =
                rules.isEmpty() ? "" : String.join(" and ", rules()) + (rules.size() == 1 ? " rule, " : " rules, ");
        return String.format(Locale.ROOT, "(%s%.1f s)", rule, elapsed.toMillis() / 1000.0);
    }
}
