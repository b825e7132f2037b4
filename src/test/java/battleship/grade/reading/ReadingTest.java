package battleship.grade.reading;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.rules.Move;
import battleship.support.Cases;
import battleship.support.NaiveModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The right text comes from the naive model, and is spoilt as text, with no help from the wording's data. */
class ReadingTest {
    private static final String ONE_MISS = "3 1 attack 1 0 0";
    private static final String SONAR = "a3 3 v d8 3 v a9 2 h h8 3 v g1 4 v c1 2 v i5 2 v a6 2 h e3 4 v c5 5 v ";

    private static final List<UnaryOperator<String>> FORGIVEN = List.of(
            line -> line.replace("touched", "tocat")
                    .replace("water! closest ship at distance", "aigua! vaixell més proper a distància"),
            line -> line.replace("touched", "toched").replace("False", "Flase").replace("carrier", "carier"),
            line -> line.toUpperCase(Locale.ROOT),
            line -> line.replaceAll("[.!,]", ""),
            line -> line.replaceAll("[.!]?$", "") + "!!",
            line -> line.replace(" ", "  "),
            line -> line.replace(", ", ",").replace("patrol boat", "patrol_boat"),
            line -> "row 3 col 4\n" + line,
            line -> "DEBUG hit: False, so far\n" + line,
            line -> line + "\n",
            line -> line + "\r");

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void whatIsForgivenLeavesTheOutcomesAsTheyAre(@ForAll("any") String input, @ForAll Random random) {
        String text = spoilt(NaiveModel.answer(input), random);

        assertThat(accepts(input, text)).as("%s", text).isTrue();
    }

    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void withOneOutcomeChangedLostHedgedOrDeniedNoOutputIsRight(@ForAll("any") String input, @ForAll Random random) {
        List<String> lines = new ArrayList<>(NaiveModel.answer(input).lines().toList());
        int[] outcomes = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).matches("Location.*|  1.*|"))
                .toArray();
        Assume.that(outcomes.length > 0);
        int at = outcomes[random.nextInt(outcomes.length)];
        String line = lines.get(at);
        lines.set(
                at,
                List.of(otherThan(line), "", line + " " + otherThan(line), otherThan(line) + " " + line, "not " + line)
                        .get(random.nextInt(5)));
        String text = spoilt(String.join("\n", lines), random);

        assertThat(accepts(input, text)).as("%s", text).isFalse();
    }

    /** The second game is the first without one of its shots, or with two swapped, so their answers are much alike. */
    @Property(seed = "3", tries = 300, shrinking = ShrinkingMode.OFF)
    void noOutputIsAcceptedForTwoGamesThatGoDifferently(@ForAll("any") String input, @ForAll Random random) {
        GameRecord game = gameOf(input);
        List<Move> moves = new ArrayList<>(game.moves());
        int fleet = game.format().fleetSize();
        Assume.that(moves.size() > fleet + 1);
        Collections.swap(moves, random.nextInt(fleet, moves.size()), random.nextInt(fleet, moves.size()));
        String other =
                game.with(moves.subList(0, moves.size() - random.nextInt(2))).text();
        Assume.that(!NaiveModel.answer(input).equals(NaiveModel.answer(other)));
        List<String> first = NaiveModel.answer(input).lines().toList();
        List<String> second = NaiveModel.answer(other).lines().toList();

        for (String joint : List.of("\n", " ", " or ", ": ")) {
            String hedged = IntStream.range(0, first.size())
                    .mapToObj(i -> i >= second.size() || second.get(i).equals(first.get(i))
                            ? first.get(i)
                            : first.get(i) + joint + second.get(i))
                    .collect(Collectors.joining("\n"));
            String text = spoilt(hedged, random);
            assertThat(accepts(input, text) && accepts(other, text))
                    .as("%s", text)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hit Miss",
                "Hit or Miss",
                "Miss/Hit",
                "Miss (no hit)",
                "MissHit",
                "Hit\nMiss",
                "not Miss",
                "It isn't a miss",
                "\033[1mnot \033[0mMiss",
                "Miss Miss",
                "Mis",
                "miss = 0",
                "Miss the boat",
                "You missed!",
                "Nothing was hit",
                ""
            })
    void nothingButThePhraseIsAMiss(String answer) {
        assertThat(accepts(ONE_MISS, answer + "\n")).isFalse();
    }

    @Test
    void aDenialIsNoHit() {
        String input = "3 2 place 2 2 0 0 H attack 1 0 0";

        assertThat(accepts(input, "True\nHit\n")).isTrue();
        assertThat(accepts(input, "True\nNothing was hit\n")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Welcome! I answer Hit or Miss.\nMiss",
                "? Miss\n? ",
                "\033[1mShot: \033[0mMiss",
                "Enter a cell to hit: Miss",
                "overlap: False\nMiss",
                "Miss\nHits: 0, misses: 1"
            })
    void extraLinesAndAPromptStateNothing(String answer) {
        assertThat(accepts(ONE_MISS, answer + "\n")).isTrue();
    }

    @Test
    void aPromptMustBeTheSameBeforeEveryAnswer() {
        String input = "3 2 attack 1 0 0 attack 1 0 1";

        assertThat(accepts(input, "Shot: Miss\nShot: Miss\n")).isTrue();
        assertThat(accepts(input, "Shot: Miss\nNot a: Miss\n")).isFalse();
        assertThat(accepts(input, "Size: Shot: Shot: Miss\nShot: Miss\n")).isTrue();
        assertThat(accepts(input, "Shot: Miss\nnot Shot: Miss\n")).isFalse();
        assertThat(accepts(input, "Shot: Hit Shot: Miss\nShot: Miss\n")).isFalse();
    }

    @Test
    void aPromptMayStandBeforeTheLastLineAndAHyphenIsNoMinus() {
        String input = "A1 h B1 h C1 h D1 h E1 h A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2";

        assertThat(accepts(input, NaiveModel.answer(input).replaceAll("(?m)^", "Computer: ")))
                .isTrue();
        assertThat(accepts("3 2 place 2 1 0 0 H attack 1 0 0", "True\nPlayer-1 wins!\n"))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"2, true", "2., true", "2.5, false", "-2, false", "2 or 3, false", "22, false"})
    void aDistanceIsOneExactNumber(String distance, boolean right) {
        String input = SONAR + "a1";

        assertThat(accepts(input, NaiveModel.answer(input).replace("distance 2", "distance " + distance)))
                .isEqualTo(right);
    }

    @Provide
    Arbitrary<String> any() {
        return Cases.any();
    }

    /** Each slip is made throughout or now and then. */
    private static String spoilt(String answer, Random random) {
        List<UnaryOperator<String>> slips = random.ints(3, 0, FORGIVEN.size())
                .distinct()
                .sorted()
                .mapToObj(FORGIVEN::get)
                .toList();
        double often = random.nextBoolean() ? 1 : 0.3;
        String cellGap = List.of("", "", " ", "\t").get(random.nextInt(4));
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "Welcome to Battleship!\n" : "");
        for (String line : answer.lines().toList()) {
            String said = line.matches("[a-j] [X.]{10}") ? line.replaceAll("[X.]", "$0" + cellGap) : line;
            for (UnaryOperator<String> slip : slips) {
                said = line.matches("[a-j] [X.]{10}|  1.*|") || random.nextDouble() > often ? said : slip.apply(said);
            }
            text.append(said).append('\n');
        }
        return text + (random.nextBoolean() ? "\nThanks for playing\n" : "");
    }

    private static String otherThan(String line) {
        if (line.matches("[a-j] [X.]{10}")) {
            return line.substring(0, 11) + (line.endsWith("X") ? "." : "X");
        }
        if (line.contains("distance")) {
            return line + "1";
        }
        if (line.contains("touched")) {
            return line.replace("touched!", "water! closest ship at distance 1");
        }
        if (line.startsWith("Player")) {
            return line.contains("1") ? "Player 2 wins!" : "Player 1 wins!";
        }
        if (line.startsWith("Hit, ")) {
            return line.replace("Hit,", "You have sunk my");
        }
        return Map.of("True", "False", "False", "True", "Miss", "Hit", "Hit", "Miss", "Miss.", "Hit, carrier.")
                .getOrDefault(line, "Miss.");
    }

    private static boolean accepts(String input, String output) {
        GameRecord game = gameOf(input);
        return Reading.of(game.format(), output).agreesWith(game.lines());
    }

    private static GameRecord gameOf(String input) {
        String name = Character.isDigit(input.charAt(0)) ? "duel" : input.matches("(?s)\\S+ \\d.*") ? "sonar" : "solo";
        return GameRecord.of(Formats.named(name).orElseThrow(), input);
    }
}
