package battleship.checker;

import battleship.io.Bytes;
import battleship.io.Decimals;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.io.Text;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** Jutge.org's {@code epsilon} checker: each line is one number, which must be near the answer's. */
public record EpsilonChecker(double epsilon, boolean relative) implements OutputValidator {
    @Override
    public Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException, ValidatorException {
        List<String> right = linesOf(answer.readAll());
        List<String> printed = linesOf(output);
        if (printed.size() != right.size()) {
            return Ruling.wrong("the output has " + Messages.count(printed.size(), "line") + ", and should have "
                    + Messages.number(right.size()));
        }
        // The judge lets the answer be off by as much as the output.
        Tolerance tolerance = relative ? new Tolerance(0, 2 * epsilon / (1 - epsilon)) : new Tolerance(epsilon, 0);
        for (int i = 0; i < right.size(); i++) {
            if (printed.get(i).equals(right.get(i))) {
                continue;
            }
            OptionalDouble number = Decimals.valueOf(right.get(i));
            if (number.isEmpty()) {
                throw new ValidatorException(
                        "line " + (i + 1) + " of the expected file is no number, as the epsilon checker needs", "");
            }
            if (!tolerance.accepts(number.getAsDouble(), printed.get(i))) {
                return Ruling.wrong("output line " + (i + 1) + " is " + Escaper.quoted(printed.get(i))
                        + ", which is not a number near enough to " + Escaper.quoted(right.get(i)));
            }
        }
        return Ruling.ACCEPTED;
    }

    private static List<String> linesOf(byte[] text) {
        return Text.decode(text).lines().map(String::strip).toList();
    }
}
