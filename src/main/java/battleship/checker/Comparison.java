package battleship.checker;

import java.io.IOException;
import java.util.ArrayList;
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
    private record Failure(AnswerText.Excerpt expected, int actualLine, List<String> actual) {}

    private final AnswerText answer;
    private final List<LineMatcher> matchers;
    private final UnaryOperator<String> shown;
    private final List<Failure> failures = new ArrayList<>(0);
    private int lineNumber = 1;

    /** Compares by these matchers. A difference has each line as it is {@code shown}. */
    Comparison(AnswerText answer, List<LineMatcher> matchers, UnaryOperator<String> shown) {
        this.answer = answer;
        this.matchers = matchers;
        this.shown = shown;
    }

    /** Takes the output's next lines, each of which ends in LF. */
    public void accept(String lines) throws IOException {
        if (failures.isEmpty() && answer.skip(lines, false)) {
            lineNumber += AnswerText.lineEndsIn(lines, lines.length());
            return;
        }
        for (int start = 0; start < lines.length() && !isSettled(); lineNumber++) {
            int end = lines.indexOf('\n', start) + 1;
            acceptLine(lines.substring(start, end));
            start = end;
        }
    }

    /** Takes what follows the output's last LF, which is usually nothing. */
    public Optional<Mismatch> finish(String lastLine) throws IOException {
        acceptLine(lastLine);
        if (failures.isEmpty()) {
            return Optional.empty();
        }
        Failure failure = failures.get(failures.size() - 1);
        Difference difference = Difference.between(
                failure.expected().line(),
                failure.actualLine(),
                show(failure.expected().before()),
                show(failure.expected().rest()),
                show(failure.actual()));
        boolean allFailed = failures.size() == matchers.size();
        return Optional.of(new Mismatch(allFailed ? Mismatch.Kind.WRONG : Mismatch.Kind.PRESENTATION, difference));
    }

    /** No further line can change the verdict, or what is shown of it. */
    private boolean isSettled() {
        return failures.size() == matchers.size()
                && failures.get(failures.size() - 1).actual().size() == Difference.LINES_AFTER;
    }

    private void acceptLine(String line) throws IOException {
        while (failures.size() < matchers.size()
                && !matchers.get(failures.size()).matches(line, answer)) {
            AnswerText.Excerpt expected = answer.excerpt();
            boolean linesCorrespond = !(matchers.get(failures.size()) instanceof LineMatcher.Words);
            failures.add(new Failure(expected, linesCorrespond ? expected.line() : lineNumber, new ArrayList<>()));
        }
        for (Failure failure : failures) {
            if (!line.isEmpty() && failure.actual().size() < Difference.LINES_AFTER) {
                failure.actual().add(line.replace("\n", ""));
            }
        }
    }

    private List<String> show(List<String> lines) {
        return lines.stream().map(shown).toList();
    }
}
