package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.support.Cases;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {

    @Property(seed = "1", tries = 20_000)
    void everyRuleAgreesWithItsDefinition(
            @ForAll @Chars({'a', 'B', '0', '.', ' ', '\n'}) @StringLength(max = 8) String answer,
            @ForAll boolean upper,
            @ForAll("edits") List<Edit> edits) {
        String output = edited(upper ? answer.toUpperCase(Locale.ROOT) : answer, edits);
        String unix = output.replace("\r\n", "\n");
        boolean sameTokens = tokens(lower(answer)).equals(tokens(lower(output)));
        Mismatch.Kind jutge = sameTokens ? Mismatch.Kind.PRESENTATION : Mismatch.Kind.WRONG;

        assertThat(accepts(Checker.of(ComparingRule.EXACT), answer, output)).isEqualTo(answer.equals(output));
        assertThat(accepts(Checker.of(ComparingRule.LINES), answer, output))
                .isEqualTo(tidied(answer).equals(tidied(output)));
        assertThat(accepts(Checker.of(ComparingRule.KATTIS), answer, output)).isEqualTo(sameTokens);
        assertThat(accepts(
                        Checker.kattis(new ValidatorArguments(List.of("case_sensitive"), Optional.empty())),
                        answer,
                        output))
                .isEqualTo(tokens(answer).equals(tokens(output)));
        assertThat(accepts(
                        Checker.kattis(new ValidatorArguments(List.of("space_change_sensitive"), Optional.empty())),
                        answer,
                        output))
                .isEqualTo(lower(answer).equals(lower(output)));
        assertThat(judge(Checker.of(ComparingRule.JUTGE), answer, output)
                        .map(Mismatch::kind)
                        .orElse(null))
                .isEqualTo(
                        answer.equals(unix)
                                ? null
                                : output.matches("[ -~\t\r\n]*") ? jutge : Mismatch.Kind.INVALID_CHARACTER);
    }

    @Test
    void aTokenRulePointsPastWhatItForgives() {
        Difference difference = judge(Checker.of(ComparingRule.KATTIS), "Miss.\nHit\nMiss.\n", "\nMISS.\n\nHit\nHit\n")
                .orElseThrow()
                .difference();

        assertThat(difference)
                .isEqualTo(new Difference(3, 5, List.of("", "Hit"), List.of("Miss."), List.of("Hit"), true));
    }

    @Test
    void aWrongLineAmongRepeatsIsNotTakenForAMissingOne() {
        Difference difference = judge(
                        Checker.of(ComparingRule.LINES), "Hit\nSunk\nSunk\nMiss\n", "Sunk\nSunk\nSunk\nMiss\n")
                .orElseThrow()
                .difference();

        assertThat(difference).isEqualTo(new Difference(1, 1, List.of(), List.of("Hit"), List.of("Sunk"), true));
    }

    @Test
    void answersThatAreAllWrongAreNotTakenForAMissingLine() {
        Difference difference = judge(
                        Checker.of(ComparingRule.LINES),
                        "False\nTrue\nFalse\nTrue\nFalse\n",
                        "True\nFalse\nTrue\nFalse\nTrue\n")
                .orElseThrow()
                .difference();

        assertThat(difference.expected()).containsExactly("False", "True", "False");
        assertThat(difference.actual()).containsExactly("True", "False", "True");
    }

    @Test
    void aWordFarIntoALongLineIsShownAgainstAShortOne() {
        String prompt = "Location and orientation of your carrier:";
        Difference difference = judge(
                        Checker.of(ComparingRule.KATTIS),
                        (prompt + "\n").repeat(5) + "Miss.\n",
                        (prompt + " ").repeat(5) + "Miss\n")
                .orElseThrow()
                .difference();

        assertThat(difference.expected()).containsExactly("Miss.");
        assertThat(difference.actual()).containsExactly("...entation of your carrier: Miss");
    }

    @Test
    void namesNoSlipOfFormWhereMoreMayDiffer() {
        String start = "x".repeat(200);
        assertThat(hint(ComparingRule.EXACT, "A" + start + "b\n", "a" + start + "c\n"))
                .isEmpty();
        assertThat(hint(ComparingRule.EXACT, "a\n", "a" + " ".repeat(200) + "b\n"))
                .isEmpty();
        assertThat(hint(ComparingRule.EXACT, "\u00C3\u00A9\n", "\u00E9\n")).isEmpty();
        assertThat(hint(ComparingRule.KATTIS, "a b\n", "a\na b\n")).isEmpty();
    }

    @Test
    void aLongLineIsCutToWhereItDiffers() {
        String tail = "y".repeat(5000);
        Difference difference = judge(
                        Checker.of(ComparingRule.LINES), "x".repeat(500) + "A" + tail, "x".repeat(500) + "B" + tail)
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
        'j ..//a1/'      | 'j ../a1/'       | a blank line is missing
        'a/b/'           | 'a//b/'          | a blank line is too many
        'a//b/'          | 'a/'             | ''
        'a//b/'          | 'a/c/'           | ''
        'a/b/'           | 'a'              | the line end after it differs
        'a X..../'       | 'a  X..../'      | only the spacing differs
        'one:/two:/end/' | 'one:two:end/'   | a line end is missing, so the lines run together
        'a XX.X./'       | 'a XX.X/'        | ''
        'Miss./'         | 'Hit./'          | ''
        """)
    void namesASlipOfFormAndNothingElse(String answer, String output, String slip) {
        Difference difference = judge(
                        Checker.of(ComparingRule.EXACT), answer.replace('/', '\n'), output.replace('/', '\n'))
                .orElseThrow()
                .difference();

        assertThat(FormattingHint.in(difference).orElse("")).isEqualTo(slip);
    }

    record Edit(int at, int removed, String inserted) {}

    @Provide
    Arbitrary<List<Edit>> edits() {
        return Combinators.combine(
                        Cases.evenly(0, 8),
                        Cases.evenly(0, 1),
                        Arbitraries.of("", "", " ", "\n", "\t", "\r", "\f", "0", "\u00FF"))
                .as(Edit::new)
                .list()
                .ofMaxSize(2);
    }

    private static String edited(String answer, List<Edit> edits) {
        StringBuilder output = new StringBuilder(answer);
        for (Edit edit : edits) {
            int at = edit.at() % (output.length() + 1);
            output.replace(at, at + edit.removed(), edit.inserted());
        }
        return output.toString();
    }

    private static Optional<String> hint(ComparingRule rule, String answer, String output) {
        return FormattingHint.in(
                judge(Checker.of(rule), answer, output).orElseThrow().difference());
    }

    private static boolean accepts(Checker rule, String answer, String output) {
        return judge(rule, answer, output).isEmpty();
    }

    private static Optional<Mismatch> judge(Checker rule, String answer, String output) {
        return rule.check(answer.getBytes(ISO_8859_1), output.getBytes(ISO_8859_1));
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
