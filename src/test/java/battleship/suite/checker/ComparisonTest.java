package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.io.text.CleanText;
import battleship.io.text.Text;
import battleship.support.Trickle;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Outputs that come in parts, against answers that are read a few bytes at a time. */
class ComparisonTest {
    @Property(seed = "1", tries = 10_000)
    void findsWhatCheckingTheWholeFinds(
            @ForAll ComparingRule rule,
            @ForAll @Chars({'a', 'A', ' ', '\n', '\r'}) @StringLength(max = 6) String answer,
            @ForAll @Chars({'a', ' ', '\n'}) @StringLength(max = 3) String first,
            @ForAll @Chars({'a', ' ', '\n'}) @StringLength(max = 2) String second)
            throws IOException {
        byte[] cleaned = answer.replaceAll("\r\n?", "\n").getBytes(UTF_8);

        assertThat(compare(rule, answer.getBytes(UTF_8), first + "\n", second + "\n"))
                .isEqualTo(Checker.of(rule).check(cleaned, (first + "\n" + second + "\n").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @EnumSource(ComparingRule.class)
    void decodesTheAnswerLikeAnInput(ComparingRule rule) throws IOException {
        assertThat(compare(rule, "Hit\r\nMiss\r\n".getBytes(UTF_16), "Hit\nMiss\n"))
                .isEmpty();
        assertThat(compare(rule, "\uFEFFHit\n".getBytes(UTF_16), "Hit\n")).isEmpty();
        assertThat(compare(rule, "\uFEFFHit\r\n\u001A".getBytes(UTF_8), "Hit\n"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(ComparingRule.class)
    void showsTheLinesAroundADifferenceHoweverFarIn(ComparingRule rule) throws IOException {
        String start = "x\n".repeat(20_000);

        assertThat(compare(rule, (start + "a\nb\nc\nd\ne\nf\n").getBytes(UTF_8), start, "a\nb\n", "c\ne\n", "f\n")
                        .map(Mismatch::difference))
                .contains(new Difference(
                        20_004, 20_004, List.of("b", "c"), List.of("d", "e", "f"), List.of("e", "f"), true));
    }

    @Test
    void findsOutputPastTheAnswersEnd() throws IOException {
        assertThat(compare(ComparingRule.LINES, "a".getBytes(UTF_8), "a\n\n", "b\n")
                        .map(Mismatch::difference))
                .contains(new Difference(3, 3, List.of("a", ""), List.of(), List.of("b"), true));
    }

    @Test
    void readsNoFurtherThanItMustIntoAnEndlessAnswer() throws IOException {
        InputStream endless = new InfiniteCircularInputStream("miss ".getBytes(UTF_8));
        Comparison comparison = Checker.of(ComparingRule.KATTIS).startOn(new AnswerText(CleanText.of(endless)));

        comparison.accept("Miss\n".repeat(100_000));

        assertThat(comparison.finish("").orElseThrow().difference().actualLine())
                .isEqualTo(100_001);
    }

    private static Optional<Mismatch> compare(ComparingRule rule, byte[] answer, String... output) throws IOException {
        Comparison comparison = Checker.of(rule)
                .startOn(new AnswerText(new CleanText(Text.reader(new Trickle(answer, new Random(1))))));
        for (String lines : output) {
            comparison.accept(lines);
        }
        return comparison.finish("");
    }
}
