package battleship.reading;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.format.GameRecord;
import battleship.format.registry.Formats;
import battleship.support.Cases;
import battleship.support.NaiveModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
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
    private static final List<UnaryOperator<String>> SLIPS_IN_ANSWERS = List.of(
            line -> line.toUpperCase(Locale.ROOT),
            line -> line.toLowerCase(Locale.ROOT),
            line -> line.replaceAll("[.!,]", ""),
            line -> line.replaceAll("[.!]?$", "") + "!!",
            line -> line.replace(" ", "  "),
            line -> line.replace(", ", ",").replace("Player ", "Player"),
            line -> line.replace("Miss", "Mis")
                    .replace("sunk", "sank")
                    .replace("touched", "toched")
                    .replace("False", "Flase"),
            line -> line.replace("carrier", "carier")
                    .replace("patrol boat", "patrol_boat")
                    .replace("closest", "nearest"),
            line -> line.replace("You have", "You"),
            line -> line.replace("touched", "tocat")
                    .replace("water! closest ship at distance", "aigua! vaixell més proper a distància"),
            line -> line.replace("touched", "tocado")
                    .replace("water! closest ship at distance", "agua! barco mas cercano a distancia"),
            line -> line.replace("! ", "!\n"),
            line -> "Where to attack: " + line,
            line -> "row 3 col 4\n" + line,
            line -> "DEBUG hit: False\n" + line,
            line -> line + "\n",
            line -> line + "\r");

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void underAnySlipsTheOutcomesReadAreTheTrueOnes(@ForAll("any") String input, @ForAll Random random) {
        GameRecord game = gameOf(input);
        String text = spoilt(NaiveModel.answer(input).lines().toList(), random);

        Reading reading = Reading.of(game, text);

        assertThat(reading.alignment().pairs()).as("%s", text).allMatch(pair -> pair.fit() == Alignment.Fit.RIGHT);
    }

    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void withOneOutcomeChangedLostOrHedgedNoOutputIsRight(@ForAll("any") String input, @ForAll Random random) {
        List<String> lines = new ArrayList<>(NaiveModel.answer(input).lines().toList());
        int[] outcomes = IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).matches("Location.*|  1.*|"))
                .toArray();
        Assume.that(outcomes.length > 0);
        int at = outcomes[random.nextInt(outcomes.length)];
        String line = lines.get(at);
        lines.set(
                at,
                List.of(otherThan(line), "", line + " " + otherThan(line), otherThan(line) + " " + line)
                        .get(random.nextInt(4)));
        String text = spoilt(String.join("\n", lines).lines().toList(), random);

        assertThat(Reading.of(gameOf(input), text).alignment().isRight())
                .as(text)
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hit Miss",
                "Miss Hit",
                "Hit or Miss",
                "Miss/Hit",
                "Miss (or Hit)",
                "Hit? Miss",
                "Hit: Miss",
                "Shot: Hit, Miss",
                "MissHit",
                "maybe Hit\nMiss",
                "Hit\nMiss",
                "not Miss",
                "not a miss",
                "It isn't a miss",
                "Miss Miss",
                "Mast",
                "Miss?",
                "miss = 0",
                "checking for miss...",
                "Miss the boat",
                "Miss\nIt is a Hit",
                "Miss\nor maybe it is a Hit",
                "Miss\nPlayer 1 has won!",
                "Miss, you win!",
                ""
            })
    void aHedgeOrADenialIsNoMiss(String answer) {
        assertThat(Reading.of(gameOf("3 1 attack 1 0 0"), answer + "\n")
                        .alignment()
                        .isRight())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hit.",
                "Hit Miss",
                "Hit, carrier or battleship.",
                "Hit, carrier, destroyer.",
                "You have damaged my carrier.",
                "Almost hit, carrier.",
                "You have hit, or sunk, my carrier."
            })
    void aHitMustNameOneShip(String answer) {
        String input = "A1 h B1 h C1 h D1 h E1 h A1";
        assertThat(Reading.of(gameOf(input), "Hit, carrier.\n").alignment().isRight())
                .isTrue();
        assertThat(Reading.of(gameOf(input), answer + "\n").alignment().isRight())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Welcome! I answer Hit or Miss.\nMiss",
                "Miss (no hit)",
                "You missed!",
                "A1 miss.",
                "enter shot miss",
                "Shoot or quit miss",
                "Miss at B3",
                "? Miss\n? ",
                "It's a miss.",
                "Enter a cell to hit: Miss",
                "Your shot Miss",
                "overlap: False\nMiss",
                "Miss\nHits: 0, misses: 1",
                "\033[31mMiss\033[0m"
            })
    void oddWordingAroundAMissIsPassedOver(String answer) {
        assertThat(Reading.of(gameOf("3 1 attack 1 0 0"), answer + "\n")
                        .alignment()
                        .isRight())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"02, true", "2.0, true", "> 2, false", "2.5, false", "-2, false", "2 or 3, false"})
    void aDistanceIsOneExactNumber(String distance, boolean right) {
        String input = "a3 3 v d8 3 v a9 2 h h8 3 v g1 4 v c1 2 v i5 2 v a6 2 h e3 4 v c5 5 v a1";
        String text = NaiveModel.answer(input).replace("distance 2", "distance " + distance);

        assertThat(Reading.of(gameOf(input), text).alignment().isRight()).isEqualTo(right);
        assertThat(Reading.of(gameOf(input), text.replace("\n", "")).alignment().isRight())
                .isEqualTo(right);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nearest ship at distance\n", "closest ship at\n", "distance\n", "\ndistance "})
    void aLineBreakIsForgivenBesideAMissingWord(String words) {
        String input = "a3 3 v d8 3 v a9 2 h h8 3 v g1 4 v c1 2 v i5 2 v a6 2 h e3 4 v c5 5 v a1 a3 a2";
        String text = NaiveModel.answer(input).replace("closest ship at distance ", words);

        assertThat(Reading.of(gameOf(input), text).alignment().isRight()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fire at the fleet:\nSunk, ",
                "Fire at the fleet:\nYou sunk my ",
                "5 ships left in the fleet\nSunk my "
            })
    void aLineOfExtraTextTakesNoWordFromTheAnswerAfterIt(String sinking) {
        String input = "A1 h B1 h C1 h D1 h E1 h E1 E2 J1";
        String text = NaiveModel.answer(input).replace("You have sunk my ", sinking);

        assertThat(Reading.of(gameOf(input), text).alignment().isRight()).isTrue();
    }

    @Test
    void aLineBreakHidesNeitherAWrongCellNorAFalseWin() {
        String input = "a3 3 v d8 3 v a9 2 h h8 3 v g1 4 v c1 2 v i5 2 v a6 2 h e3 4 v c5 5 v a3";
        String text = NaiveModel.answer(input);

        assertThat(Reading.of(gameOf(input), text.replace("a3 ", "a3\n"))
                        .alignment()
                        .isRight())
                .isTrue();
        assertThat(Reading.of(gameOf(input), text.replace("a3 ", "a2\n"))
                        .alignment()
                        .isRight())
                .isFalse();
        assertThat(Reading.of(gameOf("3 2 place 2 2 0 0 H attack 1 0 0"), "True\nHit\nPlayer 1\nwins!\n")
                        .alignment()
                        .isRight())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "You have sunk, 'You have not\nsunk', false",
        "You have sunk, 'Maybe\nyou sunk', false",
        "fleet has been, 'fleet has not\nbeen', false",
        "You have sunk, 'afloat: no\nyou sunk', true"
    })
    void aDenialOrAHedgeReachesIntoTheNextLine(String words, String printed, boolean right) {
        String input = "A1 h B1 h C1 h D1 h E1 h A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2";
        String text = NaiveModel.answer(input).replace(words, printed);

        assertThat(Reading.of(gameOf(input), text).alignment().isRight()).isEqualTo(right);
    }

    @Test
    void betweenTwoAnswersAnOutcomeInOtherWordsIsNoFarewell() {
        assertThat(Reading.of(gameOf("A1 h B1 h C1 h D1 h E1 h J1 J2"), "Miss.\nAll ships sunk! You win!\nMiss.\n")
                        .alignment()
                        .isRight())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Welcome to the great game! True\noverlap: False\nPlayer 1 wins!",
                "True\nPlayer 1 wins!\nYou win!"
            })
    void aGreetingOrAFarewellDoesNotDisplaceAnAnswer(String text) {
        assertThat(Reading.of(gameOf("3 2 place 2 1 0 0 H attack 1 0 0"), text)
                        .alignment()
                        .isRight())
                .isTrue();
    }

    @Test
    void answersThatAreAllWrongAreNotTakenForShiftedOnes() {
        GameRecord game = gameOf("2 4 place 1 3 0 0 H place 1 1 0 0 H place 1 1 0 0 H place 1 1 1 1 H");

        assertThat(Reading.of(game, "True False True False").alignment().pairs())
                .extracting(Alignment.Pair::fit)
                .containsOnly(Alignment.Fit.WRONG)
                .hasSize(4);
    }

    @Test
    void wordsOfAProgramsOwnKeepTheOtherAnswersInTheirPlaces() {
        GameRecord game = gameOf("3 5 place 2 2 0 0 H attack 1 2 2 attack 1 2 1 attack 1 0 0 attack 1 0 1");

        Reading reading = Reading.of(game, "Welcome\nTrue\nSplash\nSplash\nHit\nHit\n");

        assertThat(reading.alignment().pairs())
                .extracting(pair -> pair.fit().name())
                .containsExactly("RIGHT", "UNREADABLE", "UNREADABLE", "RIGHT", "WRONG");
    }

    @Provide
    Arbitrary<String> any() {
        return Cases.any();
    }

    /** Each slip is made throughout or now and then. */
    private static String spoilt(List<String> lines, Random random) {
        List<UnaryOperator<String>> slips = IntStream.range(0, 3)
                .mapToObj(i -> random.nextInt(SLIPS_IN_ANSWERS.size()))
                .distinct()
                .sorted()
                .map(SLIPS_IN_ANSWERS::get)
                .toList();
        double often = random.nextBoolean() ? 1 : 0.3;
        String between =
                slips.stream().anyMatch(slip -> slip.apply("").contains("\n")) || random.nextInt(4) > 0 ? "\n" : " ";
        String cellGap = List.of("", "", " ", "\t").get(random.nextInt(4));
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "Welcome to Battleship!\n" : "");
        for (String line : lines) {
            if (line.matches("[a-j] [X.]{10}")) {
                text.append(line.replaceAll("[X.]", "$0" + cellGap)).append('\n');
                continue;
            }
            String said = line;
            for (UnaryOperator<String> slip : slips) {
                said = line.matches("  1.*|") || random.nextDouble() > often ? said : slip.apply(said);
            }
            text.append(said).append(line.startsWith(" ") ? "\n" : between);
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

    private static GameRecord gameOf(String input) {
        String name = Character.isDigit(input.charAt(0)) ? "duel" : input.matches("(?s)\\S+ \\d.*") ? "sonar" : "solo";
        return GameRecord.of(Formats.named(name).orElseThrow(), input);
    }
}
