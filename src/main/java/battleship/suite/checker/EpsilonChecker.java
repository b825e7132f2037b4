package battleship.suite.checker;

import battleship.io.message.Decimals;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Jutge.org's {@code epsilon} checker: each number must be near the answer's, and any other word the same. */
public record EpsilonChecker(double epsilon, boolean relative) implements OutputValidator {
    @Override
    public Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException {
        List<String> right = linesOf(answer.readAll());
        List<String> printed = linesOf(output);
        if (printed.size() != right.size()) {
            return Ruling.wrong("the output has " + Messages.count(printed.size(), "line") + ", and should have "
                    + Messages.number(right.size()));
        }
        // The judge lets the answer be off by as much as the output.
        Tolerance tolerance = relative ? new Tolerance(0, 2 * epsilon / (1 - epsilon)) : new Tolerance(epsilon, 0);
        for (int i = 0; i < right.size(); i++) {
            if (!isNear(right.get(i), printed.get(i), tolerance)) {
                return Ruling.wrong("output line " + (i + 1) + " is " + Escaper.quoted(printed.get(i))
                        + ", which is not near enough to " + Escaper.quoted(right.get(i)));
            }
        }
        return Ruling.ACCEPTED;
    }

    private static boolean isNear(String right, String printed, Tolerance tolerance) {
        String[] expected = right.split("\\s+", -1);
        String[] actual = printed.split("\\s+", -1);
        return expected.length == actual.length
                && IntStream.range(0, expected.length)
                        .allMatch(i -> expected[i].equals(actual[i])
                                || Decimals.valueOf(expected[i]).stream()
                                        .anyMatch(number -> tolerance.accepts(number, actual[i])));
    }

    private static List<String> linesOf(byte[] text) {
        return Text.decode(text).lines().map(String::strip).toList();
    }
}
