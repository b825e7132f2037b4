package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.error.UserException;
import java.math.BigDecimal;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class TolerancePropertiesTest {
    /** The model counts in whole hundredths. No bound falls on one, so rounding cannot decide. */
    @Property(seed = "1", tries = 2000, shrinking = ShrinkingMode.OFF)
    void numbersPassWithinEitherBoundHoweverTheyAreWritten(@ForAll long seed) throws UserException {
        Random random = new Random(seed);
        boolean absolute = random.nextBoolean();
        boolean relative = !absolute || random.nextBoolean();
        Checker checker = Checker.kattis(ValidatorArguments.parse(
                (absolute ? "float_absolute_tolerance 0.035 " : "")
                        + (relative ? "float_relative_tolerance 1.0001e-2" : ""),
                "test"));
        StringBuilder answer = new StringBuilder();
        StringBuilder output = new StringBuilder();
        boolean near = true;
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int right = random.nextInt(1401) - 700;
            int error = random.nextInt(13) - 6;
            near &= error == 0
                    || (absolute && Math.abs(error) <= 3)
                    || (relative && 100 * Math.abs(error) <= Math.abs(right));
            answer.append("is ").append(written(right, random)).append('\n');
            output.append("IS\t").append(written(right + error, random)).append(random.nextBoolean() ? " " : "\r\n");
        }

        assertThat(checker.check(
                                answer.toString().getBytes(UTF_8),
                                output.toString().getBytes(UTF_8))
                        .isEmpty())
                .as("%s against %s", output, answer)
                .isEqualTo(near);
    }

    private static String written(int hundredths, Random random) {
        String plain = BigDecimal.valueOf(hundredths, 2).toPlainString();
        return switch (random.nextInt(4)) {
            case 0 -> hundredths + "E-2";
            case 1 -> plain + "000";
            case 2 -> hundredths < 0 ? plain : "+" + plain;
            default -> plain;
        };
    }
}
