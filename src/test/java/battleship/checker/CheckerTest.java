package battleship.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.judge.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {

    @Property(seed = "1", tries = 20_000)
    void everyRuleAgreesWithItsDefinition(
            @ForAll @Chars({'a', 'B', '0', '.', ' ', '\n'}) @StringLength(max = 8) String answer, @ForAll long seed) {
        String output = edited(answer, new Random(seed));
        String unix = output.replace("\r\n", "\n");
        boolean sameTokens = tokens(lower(answer)).equals(tokens(lower(output)));
        Verdict jutge = sameTokens ? Verdict.PE : Verdict.WA;

        assertThat(accepts(Checker.of(Checker.Kind.EXACT), answer, output)).isEqualTo(answer.equals(output));
        assertThat(accepts(Checker.of(Checker.Kind.LINES), answer, output))
                .isEqualTo(tidied(answer).equals(tidied(output)));
        assertThat(accepts(Checker.of(Checker.Kind.KATTIS), answer, output)).isEqualTo(sameTokens);
        assertThat(accepts(new Checker(Checker.Kind.KATTIS, true, false), answer, output))
                .isEqualTo(tokens(answer).equals(tokens(output)));
        assertThat(accepts(new Checker(Checker.Kind.KATTIS, false, true), answer, output))
                .isEqualTo(lower(answer).equals(lower(output)));
        assertThat(judge(Checker.of(Checker.Kind.JUTGE), answer, output)
                        .map(Checker.Mismatch::verdict)
                        .orElse(Verdict.AC))
                .isEqualTo(answer.equals(unix) ? Verdict.AC : output.matches("[ -~\t\r\n]*") ? jutge : Verdict.IC);
    }

    @Test
    void aTokenRulePointsPastWhatItForgives() {
        Difference difference = judge(Checker.of(Checker.Kind.KATTIS), "Miss.\nHit\nMiss.\n", "\nMISS.\n\nHit\nHit\n")
                .orElseThrow()
                .difference();

        assertThat(difference)
                .isEqualTo(new Difference(3, 5, List.of("Miss.", "Hit"), List.of("Miss."), List.of("Hit")));
    }

    @Test
    void aWrongLineAmongRepeatsIsNotTakenForAMissingOne() {
        Difference difference = judge(
                        Checker.of(Checker.Kind.LINES), "Hit\nSunk\nSunk\nMiss\n", "Sunk\nSunk\nSunk\nMiss\n")
                .orElseThrow()
                .difference();

        assertThat(difference).isEqualTo(new Difference(1, 1, List.of(), List.of("Hit"), List.of("Sunk")));
    }

    @Test
    void aWrongLineThatHappensToOccurLaterIsNotTakenForAMissingOne() {
        Difference difference = judge(Checker.of(Checker.Kind.LINES), "False\nTrue\nFalse\n", "True\n")
                .orElseThrow()
                .difference();

        assertThat(difference).isEqualTo(new Difference(1, 1, List.of(), List.of("False"), List.of("True")));
    }

    @Test
    void aLongLineIsCutToWhereItDiffers() {
        String tail = "y".repeat(5000);
        Difference difference = judge(
                        Checker.of(Checker.Kind.LINES), "x".repeat(500) + "A" + tail, "x".repeat(500) + "B" + tail)
                .orElseThrow()
                .difference();

        assertThat(difference.expected().get(0)).contains("xAy").hasSizeLessThan(120);
        assertThat(difference.actual().get(0)).contains("xBy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        'Miss./'         | 'Miss/'          | only a full stop differs
        'Miss/'          | 'Miss./'         | only a full stop differs
        'Miss./'         | 'miss./'         | only the letter case differs
        '  123/'         | ' 123/'          | only the spacing differs
        'Hit, carrier./' | 'hit,carrier/'   | only the spacing, the letter case and a full stop differ
        'Miss/'          | 'Miss'           | only the line end after it differs
        'j ..//a1/'      | 'j ../a1/'       | only a blank line is missing
        'a/b/'           | 'a//b/'          | only a blank line is too many
        'one:/two:/end/' | 'one:two:end/'   | a line end is missing, so the lines run together
        'a XX.X./'       | 'a XX.X/'        | ''
        'Miss./'         | 'Hit./'          | ''
        """)
    void namesASlipOfFormAndNothingElse(String answer, String output, String slip) {
        Difference difference = judge(
                        Checker.of(Checker.Kind.EXACT), answer.replace('/', '\n'), output.replace('/', '\n'))
                .orElseThrow()
                .difference();

        assertThat(FormattingHint.in(difference).orElse("")).isEqualTo(slip);
    }

    private static String edited(String answer, Random random) {
        StringBuilder output = new StringBuilder(random.nextInt(4) == 0 ? answer.toUpperCase(Locale.ROOT) : answer);
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(output.length() + 1);
            String inserted = "  \n\t\r\f0\u00FF".substring(random.nextInt(8)).substring(0, random.nextInt(2));
            output.replace(at, at + random.nextInt(2), inserted);
        }
        return output.toString();
    }

    private static boolean accepts(Checker rule, String answer, String output) {
        return judge(rule, answer, output).isEmpty();
    }

    private static Optional<Checker.Mismatch> judge(Checker rule, String answer, String output) {
        return rule.judge(answer.getBytes(ISO_8859_1), output.getBytes(ISO_8859_1));
    }

    private static List<String> tokens(String text) {
        return Stream.of(text.split("\\s+", -1))
                .filter(token -> !token.isEmpty())
                .toList();
    }

    private static String tidied(String text) {
        return (text + "\n")
                .replaceAll("\r\n?", "\n")
                .replaceAll("[ \t]+\n", "\n")
                .replaceAll("\n+\\z", "");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
