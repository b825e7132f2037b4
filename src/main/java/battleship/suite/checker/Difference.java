package battleship.suite.checker;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The first place where two outputs part. Each side has the lines that stand there, and is empty only if it has ended.
 * Long lines are cut to the part in question.
 *
 * @param line the number of the first expected line that differs, from 1
 * @param actualLine the same in the actual output; only a rule that forgives line breaks can make it another
 * @param before the actual lines just above it, which the rule accepts
 * @param expected the expected lines from there on
 * @param actual the actual lines from there on
 * @param aligned the two first lines start at the same word, so that one can be held against the other
 */
public record Difference(
        int line, int actualLine, List<String> before, List<String> expected, List<String> actual, boolean aligned) {

    static final int LINES_BEFORE = 2;
    static final int MOST_LINES = 3;

    private static final Pattern WORD = Pattern.compile("\\S+");

    /** The same difference as a fault of the expected side, whose lines above it are not known. */
    public Difference reversed() {
        return new Difference(actualLine, line, List.of(), actual, expected, aligned);
    }

    /** Shows both sides until they agree again. Answers repeat, so it does not guess that a line was lost or gained. */
    static Difference between(List<String> before, Excerpt expected, Excerpt actual) {
        boolean aligned = wordsIn(expected.lead()) == wordsIn(actual.lead());
        int count = 1;
        while (aligned && count < MOST_LINES && !agreeAt(count, expected.lines(), actual.lines())) {
            count++;
        }
        return new Difference(
                expected.line(),
                actual.line(),
                before.stream().map(line -> Excerpt.cut(line, 0)).toList(),
                cut(expected, count),
                cut(actual, count),
                aligned);
    }

    private static long wordsIn(String text) {
        return WORD.matcher(text).results().count();
    }

    private static boolean agreeAt(int index, List<String> expected, List<String> actual) {
        return index < Math.min(expected.size(), actual.size())
                && expected.get(index).equals(actual.get(index));
    }

    private static List<String> cut(Excerpt side, int count) {
        return IntStream.range(0, Math.min(count, side.lines().size()))
                .mapToObj(i -> Excerpt.cut(side.lines().get(i), i == 0 ? side.column() : 0))
                .toList();
    }
}
