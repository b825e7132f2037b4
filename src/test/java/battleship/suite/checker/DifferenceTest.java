package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What is shown of a difference, held against the two texts themselves. */
class DifferenceTest {
    private static final Pattern WORD = Pattern.compile("\\S+");

    /** It is in no answer, so wherever it is put is the first difference. */
    private static final String WRONG = "#";

    @Property(seed = "1", tries = 1000)
    void showsTheWrongCharacterInItsOwnLine(@ForAll ComparingRule rule, @ForAll @IntRange(max = 1_000_000) int seed) {
        Random random = new Random(seed);
        List<String> words = words(random);
        String answer = laidOut(words, random);
        boolean byWords = rule == ComparingRule.KATTIS || rule == ComparingRule.JUTGE;
        String right = byWords ? laidOut(words, random) : answer;
        int at = random.nextInt(right.length() + 1);
        String output = right.substring(0, at) + WRONG + right.substring(at);

        Difference difference = check(rule, answer, output);

        assertShowsWhatIsThere(difference, answer, output);
        assertThat(difference.actualLine()).isEqualTo(lineAt(output, at));
        assertThat(difference.actual().get(0)).contains(WRONG);
        assertThat(FormattingHint.in(difference).orElse("")).doesNotContain("only");
    }

    @Property(seed = "1", tries = 1000)
    void showsTheFirstWordThatIsLeftOut(@ForAll ComparingRule rule, @ForAll @IntRange(max = 1_000_000) int seed) {
        Random random = new Random(seed);
        String answer = laidOut(words(random), random);
        List<MatchResult> words = WORD.matcher(answer).results().toList();
        MatchResult lost = words.get(random.nextInt(words.size()));
        String output = answer.substring(0, lost.start()) + (random.nextBoolean() ? answer.substring(lost.end()) : "");

        Difference difference = check(rule, answer, output);

        assertShowsWhatIsThere(difference, answer, output);
        assertThat(difference.line()).isEqualTo(lineAt(answer, lost.start()));
        assertThat(difference.expected().get(0)).contains(lost.group());
    }

    private static void assertShowsWhatIsThere(Difference difference, String answer, String output) {
        assertArePieces(difference.expected(), answer, difference.line());
        assertArePieces(difference.actual(), output, difference.actualLine());
        assertArePieces(
                difference.before(),
                output,
                difference.actualLine() - difference.before().size());
        assertThat(difference.expected().isEmpty())
                .isEqualTo(difference.line() > answer.lines().count());
        assertThat(difference.actual().isEmpty())
                .isEqualTo(difference.actualLine() > output.lines().count());
    }

    private static void assertArePieces(List<String> shown, String text, int firstLine) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < shown.size(); i++) {
            String pattern = Pattern.quote(shown.get(i)).replace("...", "\\E.*\\Q") + " *";
            assertThat(lines.get(firstLine - 1 + i)).matches(pattern);
            assertThat(shown.get(i)).hasSizeLessThan(110);
        }
    }

    /** No two are alike, and some answers are longer than what is held of them at once. */
    private static List<String> words(Random random) {
        int count = 1 + random.nextInt(random.nextInt(10) == 0 ? 3000 : 60);
        return IntStream.range(0, count).mapToObj(i -> "w" + i + ":").toList();
    }

    private static String laidOut(List<String> words, Random random) {
        int wordsALine = List.of(1, 3, 40, 5000).get(random.nextInt(4));
        StringBuilder text = new StringBuilder(words.get(0));
        for (String word : words.subList(1, words.size())) {
            text.append(random.nextInt(wordsALine) == 0 ? "\n".repeat(1 + random.nextInt(2)) : " ")
                    .append(word);
        }
        return text + (random.nextBoolean() ? "\n" : "");
    }

    private static int lineAt(String text, int offset) {
        return 1 + AnswerText.lineEndsIn(text, offset);
    }

    private static Difference check(ComparingRule rule, String answer, String output) {
        return Checker.of(rule)
                .check(answer.getBytes(UTF_8), output.getBytes(UTF_8))
                .orElseThrow()
                .difference();
    }
}
