package battleship.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.checker.Checker;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.registry.Formats;
import battleship.testgen.TestCaseGenerator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs here are functions from a case to a text, so that many can be tried. */
class DiagnoserTest {
    private static final Format DUEL = Formats.named("duel").orElseThrow();
    private static final Format SONAR = Formats.named("sonar").orElseThrow();
    private static final Format SOLO = Formats.named("solo").orElseThrow();

    @ParameterizedTest
    @CsvSource({
        "duel, wrong-winner last-cell-refused any-sinking-wins",
        "duel, attacks-own-board overlap-first-cell-only",
        "solo, hit-before-sunk destroyer-submarine-swapped column-10-as-1",
        "sonar, hit-cell-erased phantom-at-a1 manhattan-distance"
    })
    void mistakesAreFoundTogetherWhateverTheWording(String name, String codes) {
        Format format = Formats.named(name).orElseThrow();
        List<String> wanted = List.of(codes.split(" ", -1));
        List<Mistake.Variant> mistakes = format.mistakes().stream()
                .filter(mistake -> wanted.contains(mistake.code()))
                .map(mistake -> mistake.variants().get(0))
                .toList();

        List<Finding> findings = diagnose(
                format, game -> game.answer(mistakes, Language.EN).orElse("").toUpperCase(Locale.ROOT));

        assertThat(findings)
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(finding -> finding.mistake().code())
                .containsExactlyInAnyOrderElementsOf(wanted);
    }

    @Test
    void aKnownMistakeIsNamedBesideAFaultOnNoList() {
        List<Mistake.Variant> wrongWinner = DUEL.mistakes().get(1).variants();

        List<Finding> findings = diagnose(
                DUEL,
                game -> game.answer(wrongWinner, Language.EN).orElseThrow().replaceFirst("^False", "True"));

        assertThat(findings)
                .extracting(Finding::text)
                .satisfiesExactly(
                        known -> assertThat(known).contains("names the player who was sunk"),
                        other -> assertThat(other)
                                .contains("accepts a ship that should be refused", "always when it is the first move"));
    }

    @Test
    void aFaultThatOnlyOverlapsAKnownMistakeIsNotCalledByItsName() {
        List<Finding> refusesAll =
                diagnose(DUEL, game -> game.answer(Language.EN).replace("True", "False"));
        List<Finding> swapsBoth = diagnose(
                SOLO,
                game -> game.answer(Language.EN)
                        .replace("Hit,", "@")
                        .replace("You have sunk my", "Hit,")
                        .replace("@", "You have sunk my"));

        assertThat(refusesAll)
                .singleElement()
                .extracting(Finding::text)
                .asString()
                .contains("refuses a ship that should be accepted", "no legal placement right");
        assertThat(swapsBoth).hasSize(2).allMatch(finding -> finding.mistake() == null);
    }

    @Test
    void theCountsAreThoseObserved() {
        String answers = games(SOLO).map(game -> game.answer(Language.EN)).collect(Collectors.joining());
        long wrong = answers.lines().filter("Hit, carrier."::equals).count();
        long right = answers.lines()
                        .filter(line -> line.startsWith("Hit") || line.startsWith("You"))
                        .count()
                - wrong;

        List<Finding> findings =
                diagnose(SOLO, game -> game.answer(Language.EN).replace("Hit, carrier", "Hit, battleship"));

        assertThat(findings)
                .singleElement()
                .extracting(Finding::text)
                .asString()
                .contains(
                        "names the wrong ship. That happens " + wrong + " times in 40 of 40 cases",
                        "the ship is the carrier",
                        "It gets " + right + " other");
    }

    @Test
    void answersLeftOutAreToldAsMissingAndNotAsWrong() {
        assertThat(diagnose(SOLO, game -> game.answer(Language.EN).replace("Miss.\n", "")))
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .contains("gives no answer where the right one is a miss");
        assertThat(diagnose(SOLO, game -> ""))
                .first()
                .extracting(Finding::text)
                .asString()
                .contains("prints no answer that can be read");
    }

    private static Stream<GameRecord> games(Format format) {
        return new TestCaseGenerator(format, 1, false).games().limit(40);
    }

    /** In the answers whose cell is followed by these words. */
    private static String withColumnsFromZero(String output, String words) {
        return Pattern.compile("(?m)(?<=^[a-j])\\d+(?=" + words + ")")
                .matcher(output)
                .replaceAll(column -> String.valueOf(Integer.parseInt(column.group()) - 1));
    }

    private static List<Finding> diagnose(Format format, Function<GameRecord, String> program) {
        return diagnose(format, program, output -> false);
    }

    private static List<Finding> diagnose(
            Format format, Function<GameRecord, String> program, Predicate<String> crashesAfter) {
        Diagnoser diagnoser = new Diagnoser();
        games(format)
                .forEach(game -> diagnoser.record(diagnoser.examine(
                        "case",
                        () -> game,
                        Examination.of(
                                game,
                                program.apply(game),
                                Language.EN,
                                Checker.of(Checker.Rule.LINES),
                                Optional.of(new Crash("stopped", "", false))
                                        .filter(crash -> crashesAfter.test(program.apply(game)))))));
        return diagnoser.findings(game -> Optional.empty());
    }

    @Test
    void answersOutOfStepAreNeverHeldAgainstOtherMoves() {
        UnaryOperator<String> missAfterHits =
                answer -> answer.replace(":\n", ": ").replaceAll("(Hit, .*\n)", "$1Miss.\n");
        UnaryOperator<String> hitAndEarlyEnd = answer -> answer.replaceAll("You have sunk my (.*\n)", "Hit, $1$0")
                .replaceAll("(?s)(sunk my patrol boat.\n).*(The entire)", "$1$2");
        UnaryOperator<String> firstSkipped = answer -> answer.replaceFirst("(boat:\n).*\n", "$1");
        UnaryOperator<String> lastSinkingSkipped = answer -> answer.replaceFirst(".*\n(The entire)", "$1");

        for (UnaryOperator<String> fault : List.of(missAfterHits, hitAndEarlyEnd, firstSkipped, lastSinkingSkipped)) {
            assertThat(diagnose(SOLO, game -> fault.apply(game.answer(Language.EN))))
                    .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                    .extracting(Finding::text)
                    .isNotEmpty()
                    .noneMatch(text -> text.matches(
                            ".*(where the right answer is|wrong ship|for a shot that hits|still afloat).*"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"my ", "my carrier", "my patrol boat", "my (?=patrol boat.\n(Hit|Miss))"})
    void aSinkingToldAsAHitIsNoHitBeforeASinkingEvenIfACrashFollows(String which) {
        Function<GameRecord, String> program = game -> {
            String right = game.answer(Language.EN);
            String wrong = right.replaceAll("You have sunk (?=" + which + ")my ", "Hit, ");
            return wrong.equals(right) ? right : wrong.replace("The entire fleet has been sunk.\n", "");
        };

        assertThat(diagnose(SOLO, program, output -> !output.contains("entire")))
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .startsWith("The program reports a hit where the right answer is a sinking");
    }

    @ParameterizedTest
    @ValueSource(strings = {".*\n(?=The entire)", "You have sunk my submarine.\n", "You have sunk my carrier.\n"})
    void aStrayLineDoesNotStandInForAnAnswerThatIsMissingElsewhere(String missing) {
        List<Finding> findings = diagnose(
                SOLO,
                game -> game.answer(Language.EN)
                        .replace("patrol boat:\n", "patrol boat:\nLet the game begin\n")
                        .replaceFirst(missing, ""));

        assertThat(findings)
                .extracting(Finding::text)
                .contains("The extra text `Let the game begin` is printed (40 times).")
                .noneMatch(text -> text.matches(".*(where the right answer is|wrong ship|for a shot that hits).*"));
    }

    /** Each row has a stray line, where it stands, the answers that are left out, and whether the program then crashes. */
    @ParameterizedTest
    @CsvSource({
        "'Welcome\n', \\A, (?s)Player.*, true",
        "'Start shooting\n', (?m)^(?=Hit|Miss), (?s)Player.*, true",
        "'Start shooting\n', (?m)^(?=Hit|Miss), .*\\n\\z, false",
        "'Welcome\n', \\A, False\\n, true",
        "'Welcome\n', \\A, False\\n, false",
        "'Welcome\n', \\A, Miss\\n, false",
        "'Goodbye\n', \\z, Player.*\\n, false"
    })
    void answersThatAreLeftOutBesideAStrayLineMakeNoOtherAnswerWrong(
            String stray, String where, String leftOut, boolean crashes) {
        List<Finding> findings = diagnose(
                DUEL,
                game -> game.answer(Language.EN).replaceAll(leftOut, "").replaceFirst(where, stray),
                output -> crashes);

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains(stray.strip()))
                .noneMatch(text -> text.matches(".*(where the right answer is|that should be|shot that hits).*"));
    }

    @Test
    void answersInOwnWordsBetweenAGreetingAndAFarewellAreNotMissing() {
        String answers = games(DUEL).map(game -> game.answer(Language.EN)).collect(Collectors.joining());
        long misses = answers.lines().filter("Miss"::equals).count();

        List<Finding> findings =
                diagnose(DUEL, game -> "Welcome\n" + game.answer(Language.EN).replace("Miss", "Splash!") + "Goodbye\n");

        assertThat(findings).allMatch(finding -> finding.kind() == Finding.Kind.WORDING);
        assertThat(findings.get(0).text()).contains("prints `Splash!` where", "(" + misses + " times)");
    }

    @Test
    void aGreetingIsCountedInEveryCaseThoughItMayStandWhereAnAnswerIsLacking() {
        assertThat(diagnose(DUEL, game -> "Welcome\n" + game.answer(Language.EN).replace("False\n", "")))
                .filteredOn(finding -> finding.kind() == Finding.Kind.WORDING)
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .contains("The extra text `Welcome` is printed", "(40 times)");
    }

    @Test
    void aMistakeThatRightAnswersContradictIsNotNamedBesideACrash() {
        List<Finding> findings = diagnose(
                SOLO,
                game -> game.answer(Language.EN)
                        .replace("You have sunk my patrol", "Hit, patrol boat.\nYou have sunk my patrol"),
                output -> true);

        assertThat(findings).allMatch(finding -> finding.mistake() == null);
        assertThat(findings.get(0).text()).contains("a hit as well as a sinking", "the ship is the patrol boat");
    }

    @Test
    void answersThatNameTheCellBesideTheShotAreNotHeldAgainstThatCellThoughTheProgramCrashes() {
        List<Finding> findings = diagnose(
                SONAR,
                game -> withColumnsFromZero(game.answer(Language.EN).replaceFirst("(?s)\nj\\d.*", "\n"), ""),
                output -> true);

        assertThat(findings)
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .contains("names another cell", "For `a1` in case case it names `a0`");
    }

    @Test
    void answersThatArePassedOverByNameAreCountedThoughTheProgramCrashes() {
        Function<GameRecord, String> everyOther =
                game -> game.answer(Language.EN).replaceAll("(?m)^[a-j]\\d.*\n([a-j]\\d.*\n)", "$1");

        assertThat(diagnose(SONAR, everyOther, output -> true))
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .isNotEmpty()
                .isEqualTo(diagnose(SONAR, everyOther));
    }

    @Test
    void answersInOwnWordsAreNotCalledExtraTextWhereACrashLeavesThemUnplaced() {
        List<Finding> findings = diagnose(
                DUEL,
                game -> game.answer(Language.EN)
                        .replace("True", "Yes")
                        .replace("False", "No")
                        .replaceFirst("(?s)Player 2.*", ""),
                output -> !output.contains("wins"));

        assertThat(findings)
                .filteredOn(finding -> finding.kind() == Finding.Kind.WORDING)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains("`True` is due") && text.contains("`Yes`"))
                .noneMatch(text -> text.matches("(The extra|Extra) text.*"));
    }

    @ParameterizedTest
    @CsvSource({"duel, attacks-own-board, Miss", "solo, swapped-directions, Miss."})
    void aWordOfItsOwnDoesNotHideAMistake(String name, String code, String miss) {
        Format format = Formats.named(name).orElseThrow();
        Mistake mistake = format.mistakes().stream()
                .filter(one -> one.code().equals(code))
                .findFirst()
                .orElseThrow();

        List<Finding> findings = diagnose(
                format,
                game -> game.answer(mistake.variants().subList(0, 1), Language.EN)
                        .orElse("")
                        .replace(miss, "Splash!"));

        assertThat(findings)
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(Finding::mistake)
                .containsExactly(mistake);
        assertThat(findings).extracting(Finding::text).noneMatch(text -> text.contains("extra text `Splash!`"));
    }

    @Test
    void aLastMissInOwnWordsIsNotTakenForTheEndOfTheGame() {
        List<Finding> findings = diagnose(
                SOLO,
                game -> game.answer(Language.EN)
                        .replace("The entire fleet has been sunk.\n", "")
                        .replaceAll("Miss\\.|Hit, carrier\\.|.*\\.(?=\n\\z)", "Splash!")
                        .replace("You have sunk my submarine", "Hit, submarine"));

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains("reports a hit where the right answer is a sinking"))
                .noneMatch(text -> text.matches(".*(leaves some out|stops answering|gives no answer).*"));
    }

    @Test
    void aRunOfAnswersThatArePassedOverIsCountedThoughTheProgramCrashes() {
        Function<GameRecord, String> noFarMisses =
                game -> game.answer(Language.EN).replaceAll("(?m)^.*distance [2-9]\n(?=(?s:.*)touched)", "");

        assertThat(diagnose(SONAR, noFarMisses, output -> true))
                .filteredOn(finding -> finding.kind() == Finding.Kind.LOGIC)
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .contains("gives no answer where the right one is a miss")
                .contains("That happens "
                        + Finding.times(games(SONAR)
                                .mapToLong(game -> game.answer(Language.EN)
                                                .lines()
                                                .count()
                                        - noFarMisses.apply(game).lines().count())
                                .sum()));
    }

    /** Each row has the answers whose column is one too small, and those that are left out. */
    @ParameterizedTest
    @CsvSource({"' touched', (?s)j\\d.*", "' water', (?s)j\\d.*", "' ', (?m)^.9 .*\\n", "' ', (?m)^h0 .*\\n"})
    void misnamedCellsBesideAnswersThatAreLeftOutMakeNoOutcomeWrong(String misnamed, String leftOut) {
        List<Finding> findings = diagnose(
                SONAR,
                game -> withColumnsFromZero(game.answer(Language.EN), misnamed).replaceAll(leftOut, ""),
                output -> leftOut.startsWith("(?s)"));

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains("names another cell"))
                .noneMatch(text -> text.matches(".*(should report|too many).*"));
    }

    @Test
    void aCountThatLeavesPartOfACaseOutSaysSo() {
        List<Finding> findings = diagnose(
                SONAR,
                game -> game.answer(Language.EN)
                        .replaceAll("(?m)^[a-j]\\d+", "a0")
                        .replace("distance ", "distance 1")
                        .replaceFirst(".*\n\\z", ""),
                output -> true);

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.matches("The program names another cell.*That happens at least .*"));
    }

    /** Each row has a pattern in the right text, what the program prints for it, and the one fault in logic that this is. */
    @ParameterizedTest
    @CsvSource({
        "'(?m)(?<=^\n)(?=[a-j])', 'c5 touched!\n', reports a hit too many",
        "'(?m)^[a-j]\\d+(?=(?s:.*)\n.)|^[a-j]\\d.*\n\\z', a1, names another cell"
    })
    void anAddedAnswerIsNoMisnamedCellNorAStaleNameAnAddedAnswer(String pattern, String printed, String fault) {
        List<Finding> findings =
                diagnose(SONAR, game -> game.answer(Language.EN).replaceAll(pattern, printed));

        assertThat(findings)
                .extracting(Finding::text)
                .filteredOn(text -> text.matches(".*(too many|another cell).*"))
                .singleElement()
                .asString()
                .contains(fault);
    }

    @ParameterizedTest
    @CsvSource({"'.*\n\\z', $0$0", "'.*distance [3-9]\n(?=.*hit)', ''"})
    void aHitInOwnWordsIsNotMissingBesideAnAnswerThatIsRepeatedOrSkipped(String pattern, String printed) {
        List<Finding> findings = diagnose(
                SONAR,
                game -> game.answer(Language.EN).replace("touched", "hit").replaceAll(pattern, printed));

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains("hit!` where an answer"))
                .noneMatch(text -> text.contains("gives no answer where the right one is a hit"));
    }

    @Test
    void answersThatAreRepeatedBesideACrashNameNoOtherCell() {
        List<Finding> findings = diagnose(
                SONAR,
                game -> game.answer(Language.EN)
                        .replaceFirst(".*water.*\n", "$0$0$0")
                        .replaceFirst("(?s)\nj\\d.*", "\n"),
                output -> true);

        assertThat(findings)
                .extracting(Finding::text)
                .anyMatch(text -> text.contains("a miss too many"))
                .noneMatch(text -> text.contains("another cell"));
    }
}
