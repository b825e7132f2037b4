package battleship.suite.checker;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One output held against its answer as it is written, so that neither need fit the heap.
 *
 * <p>The matchers go from strict to lenient. Where one fails the next takes over, since all before that was equal. An
 * output is wrong if all of them fail, and has a presentation error if only some do.
 */
public final class Comparison {
    /** Where a matcher failed. The output's lines from there on are still being added. */
    private record Failure(LineMatcher matcher, List<String> before, Excerpt expected, Excerpt actual) {}

    private final AnswerText answer;
    private final List<LineMatcher> matchers;
    private final UnaryOperator<String> decoder;
    private final List<Failure> failures = new ArrayList<>(0);

    /** The output's latest parts, each a line or more. They are split only if a difference follows. */
    private final Deque<String> latest = new ArrayDeque<>(Difference.LINES_BEFORE);

    private int lineNumber = 1;

    /** Compares by these matchers. The {@code decoder} turns what they compare into the text to show. */
    Comparison(AnswerText answer, List<LineMatcher> matchers, UnaryOperator<String> decoder) {
        this.answer = answer;
        this.matchers = matchers;
        this.decoder = decoder;
    }

    /** Takes the output's next lines, each of which ends in LF. */
    public void accept(String lines) throws IOException {
        if (failures.isEmpty() && !lines.isEmpty() && answer.skip(lines, false)) {
            movePast(lines, AnswerText.lineEndsIn(lines, lines.length()));
            return;
        }
        for (int start = 0; start < lines.length() && !isSettled(); ) {
            int end = lines.indexOf('\n', start) + 1;
            acceptLine(lines.substring(start, end));
            start = end;
        }
    }

    /** Takes what follows the output's last LF, which is usually nothing. */
    public Optional<Mismatch> finish(String lastLine) throws IOException {
        if (!lastLine.isEmpty()) {
            acceptLine(lastLine);
        }
        match("");
        if (failures.isEmpty()) {
            return Optional.empty();
        }
        Failure failure = failures.get(failures.size() - 1);
        Difference difference = Difference.between(
                shown(failure.before(), failure.matcher()),
                shown(failure.expected(), failure.matcher()),
                shown(failure.actual(), failure.matcher()));
        boolean allFailed = failures.size() == matchers.size();
        return Optional.of(new Mismatch(allFailed ? Mismatch.Kind.WRONG : Mismatch.Kind.PRESENTATION, difference));
    }

    /** No further line can change the verdict, or what is shown of it. */
    private boolean isSettled() {
        return failures.size() == matchers.size()
                && failures.get(failures.size() - 1).actual().lines().size() == Difference.MOST_LINES;
    }

    private void acceptLine(String line) throws IOException {
        match(line);
        for (Failure failure : failures) {
            if (failure.actual().lines().size() < Difference.MOST_LINES) {
                failure.actual().lines().add(line.replace("\n", ""));
            }
        }
        movePast(line, 1);
    }

    private void match(String line) throws IOException {
        while (failures.size() < matchers.size()) {
            LineMatcher matcher = matchers.get(failures.size());
            int column = matcher.match(line, answer);
            if (column == LineMatcher.MATCHES) {
                return;
            }
            // A matcher stops before a whole word or line, which may be long.
            int same = answer.lengthInCommon(line.substring(column).replace("\n", ""), matcher.ignoreCase());
            failures.add(new Failure(
                    matcher,
                    linesBefore(),
                    answer.excerpt(same),
                    new Excerpt(lineNumber, column + same, new ArrayList<>())));
        }
    }

    private void movePast(String lines, int count) {
        lineNumber += count;
        if (latest.size() == Difference.LINES_BEFORE) {
            latest.removeFirst();
        }
        latest.addLast(lines);
    }

    private List<String> linesBefore() {
        List<String> lines = latest.stream()
                .flatMap(part -> Arrays.stream(part.replaceFirst("\n\\z", "").split("\n", -1)))
                .toList();
        return lines.subList(Math.max(0, lines.size() - Difference.LINES_BEFORE), lines.size());
    }

    private Excerpt shown(Excerpt side, LineMatcher matcher) {
        return new Excerpt(side.line(), decoder.apply(side.lead()).length(), shown(side.lines(), matcher));
    }

    private List<String> shown(List<String> lines, LineMatcher matcher) {
        return lines.stream().map(matcher::trimmed).map(decoder).toList();
    }
}
