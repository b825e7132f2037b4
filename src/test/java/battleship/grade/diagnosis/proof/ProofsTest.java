package battleship.grade.diagnosis.proof;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.Diagnoser;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Condition;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.finding.Verifier;
import battleship.grade.diagnosis.finding.WrongMove;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Confusion.Sort;
import battleship.grade.diagnosis.pairing.Witness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofsTest {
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
        List<Mistake> made = Stream.of(codes.split(" ", -1))
                .map(code -> mistake(format, code))
                .toList();
        List<Mistake.Variant> variants =
                made.stream().map(mistake -> mistake.variants().get(0)).toList();

        assertThat(proofs(
                        format,
                        game -> game.answer(variants, Language.EN).orElse("").toUpperCase(Locale.ROOT)))
                .filteredOn(proof ->
                        proof.claim() instanceof Claim.KnownMistake || proof.claim() instanceof Claim.WrongAnswers)
                .extracting(Proof::mistake)
                .containsExactlyInAnyOrderElementsOf(made);
    }

    @Test
    void theSideOfTheSquareThatIsNeverSearchedIsTold() {
        Mistake mistake = SONAR.mistakes().stream()
                .filter(one -> !one.variants().get(0).detail().isEmpty())
                .findFirst()
                .orElseThrow();

        for (Mistake.Variant side : mistake.variants()) {
            assertThat(claims(
                            SONAR,
                            game -> game.answer(List.of(side), Language.EN).orElse("")))
                    .contains(new Claim.KnownMistake(mistake, side.detail()));
        }
    }

    @Test
    void aKnownMistakeIsNamedBesideAFaultOnNoList() {
        Mistake wrongWinner = mistake(DUEL, "wrong-winner");

        assertThat(claims(
                        DUEL,
                        game -> game.answer(wrongWinner.variants(), Language.EN)
                                .orElseThrow()
                                .replaceFirst("^False", "True")))
                .satisfiesExactly(
                        known -> assertThat(known).isEqualTo(new Claim.KnownMistake(wrongWinner, "")),
                        other -> assertThat(((Claim.WrongAnswers) other).confusion())
                                .isEqualTo(new Confusion(Sort.OTHER_KIND, Kind.REFUSED, Kind.PLACED)));
    }

    @Test
    void aFaultThatOnlyOverlapsAKnownMistakeIsNotCalledByItsName() {
        assertThat(proofs(DUEL, rightBut("True", "False"))).isNotEmpty().allMatch(proof -> proof.mistake() == null);
        assertThat(claims(SOLO, rightBut("You have sunk my", "Hit,")))
                .containsExactly(new Claim.WrongAnswers(
                        new Confusion(Sort.OTHER_KIND, Kind.SUNK, Kind.HIT), List.of(), false, Optional.empty()));
    }

    @Test
    void aCountIsThatOfTheWitnessesAndAConditionHeldOnNewCases() {
        Proof proof = only(proofs(SOLO, rightBut("Hit, carrier", "Hit, battleship")));

        assertThat(proof.witnesses()).hasSize(linesDue(SOLO, "Hit, carrier."));
        assertThat(((Claim.WrongAnswers) proof.claim()).conditions())
                .extracting(condition -> condition.text(SOLO))
                .contains("the ship is the carrier");
        assertThat(proof.trials()).isNotEmpty().noneMatch(trial -> suite(SOLO).contains(trial.run().game));
    }

    @Test
    void aConditionThatIsAnAccidentOfTheSuiteIsNotStated() {
        List<GameRecord> suite = suite(SONAR);
        Function<GameRecord, String> far = rightBut("distance 4", "distance 9");

        Claim general = only(claims(SONAR, far));
        Claim accident = only(claims(SONAR, game -> suite.contains(game) ? far.apply(game) : game.answer(Language.EN)));

        assertThat(((Claim.WrongAnswers) general).conditions()).isNotEmpty();
        assertThat(((Claim.WrongAnswers) accident).conditions()).isEmpty();
    }

    @Test
    void answersThatAreLeftOutAreMissingAndNotWrong() {
        Proof proof = only(proofs(SONAR, rightBut(".*water.*\n", "")));

        assertThat(proof.claim()).isEqualTo(new Claim.Missing(Kind.MISS, true));
        assertThat(proof.witnesses()).hasSize(linesDue(SONAR, ".*water.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Splash!", "Nothing was hit", "Вода"})
    void ownWordsAreQuotedAndNeverInterpreted(String miss) {
        Function<GameRecord, String> program =
                game -> "Welcome\n" + game.answer(Language.EN).replace("Miss", miss);
        assertThat(claims(DUEL, program))
                .containsExactly(
                        new Claim.OwnWording(Kind.MISS, miss.toLowerCase(Locale.ROOT)), new Claim.ExtraText("welcome"));
        assertThat(sentences(DUEL, program).get(0))
                .isEqualTo("The program prints `" + miss + "` where `Miss` is due (" + linesDue(DUEL, "Miss")
                        + " times).");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Result: "})
    void numbersThatTellAnswersApartAreNotTakenForOneWording(String before) {
        assertThat(claims(
                        DUEL,
                        game -> game.answer(Language.EN)
                                .replace("True", before + "1")
                                .replace("False", before + "0")))
                .isNotEmpty()
                .allMatch(claim -> claim.kind() == Finding.Kind.WORDING);
    }

    @Test
    void aNumberWithALeadingZeroIsNoOtherNumber() {
        assertThat(only(claims(DUEL, rightBut("Player ", "Player 0")))).isInstanceOf(Claim.OwnWording.class);
    }

    @Test
    void aLineThatStandsAtEveryMoveMeansNoOneAnswer() {
        assertThat(claims(SONAR, rightBut("(?m)^([a-j]\\d+) ", "$1\n"))).containsExactly(new Claim.NoAnswer());
    }

    @Test
    void noMeaningIsLearntFromAProgramThatIsOftenWrong() {
        List<Mistake.Variant> ownBoard = mistake(DUEL, "attacks-own-board").variants();

        assertThat(claims(
                        DUEL,
                        game -> game.answer(ownBoard, Language.EN)
                                .orElseThrow()
                                .replace("Miss", "Water")
                                .replace("Hit", "Boom")))
                .isNotEmpty()
                .noneMatch(claim -> claim instanceof Claim.WrongAnswers wrong
                        && wrong.confusion().sort() == Sort.OTHER_WORDS);
    }

    @Test
    void answersThatRunTogetherBehindAPromptAreNotCountedAsLacking() {
        assertThat(claims(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replaceAll("(?m)^(?=Miss|Hit|You)", "Shot: ")
                                .replace("Miss.\n", "Miss.")))
                .isNotEmpty()
                .allMatch(claim -> claim.kind() == Finding.Kind.WORDING);
    }

    @Test
    void aSecondDrawingDoesNotMakeTheFirstOnesBlankLineMissing() {
        assertThat(claims(SONAR, rightBut("(?s)\\A(.*?\n)\n", "$0$1")))
                .isNotEmpty()
                .allMatch(claim -> claim instanceof Claim.ExtraText);
    }

    @Test
    void aCountThatAnEarlierFaultMayCutShortIsALeastCount() {
        assertThat(sentences(
                        DUEL,
                        game -> game.answer(Language.EN)
                                .replace("Miss", "False")
                                .replace("Hit", "True")))
                .hasSizeGreaterThan(1)
                .allMatch(text -> text.contains("at least"));
    }

    @Test
    void noAnswerIsTheFirstThatDiffersAfterAWrongOne() {
        assertThat(claims(
                        SONAR, game -> game.answer(Language.EN).replaceFirst("(?m)^(a2) water.*\n", "$1 touched!\n$0")))
                .noneMatch(claim -> claim instanceof Claim.WrongAnswers wrong
                        && wrong.confusion().sort() == Sort.OTHER_CELL);
    }

    @Test
    void aCountOfLinesThatDifferDoesNotClaimThatTheyAreAlike() {
        assertThat(only(sentences(SOLO, rightBut("You have sunk my", "Down goes the"))))
                .endsWith("(200 times, counting others like it).");
    }

    @Test
    void aDebugLineThatReadsAsTwoAnswersMakesNoAnswerWrong() {
        assertThat(claims(DUEL, rightBut("Hit", "hit: True\nHit")))
                .isNotEmpty()
                .allMatch(claim -> claim.kind() == Finding.Kind.WORDING);
    }

    @Test
    void runsThatCrashMayPrintNothingToo() {
        List<GameRecord> suite = suite(SONAR);

        assertThat(new SimulatedProgram(game -> "", game -> !game.equals(suite.get(0))).sentences(suite))
                .containsExactly("The program prints nothing in at least 1 of 40 cases.");
    }

    @Test
    void aWordOfItsOwnDoesNotHideAMistake() {
        Mistake mistake = mistake(DUEL, "wrong-winner");

        assertThat(claims(
                        DUEL,
                        game -> game.answer(mistake.variants(), Language.EN)
                                .orElseThrow()
                                .replace("Miss", "Splash!")))
                .containsExactly(new Claim.KnownMistake(mistake, ""), new Claim.OwnWording(Kind.MISS, "splash!"));
    }

    @Test
    void textBeforeTheHeaderDoesNotMakeItMissing() {
        assertThat(claims(SONAR, rightBut("\\A", "a9;a6;"))).containsExactly(new Claim.SharedLine(Kind.HEADER, true));
    }

    @Test
    void aProgramThatPrintsNothingGetsOneSentence() {
        assertThat(claims(SONAR, game -> "")).containsExactly(new Claim.NoOutput());
    }

    @Test
    void linesThatAreNoAnswersFitNoMistake() {
        assertThat(claims(SOLO, game -> "A1\nA2\nA3\n")).containsExactly(new Claim.NoAnswer());
    }

    @Test
    void anEndBeforeTheFirstShotIsNoExtraText() {
        assertThat(claims(SOLO, rightBut("(?s)(?<=patrol boat:\n).*(?=The entire)", "")))
                .containsExactly(
                        new Claim.WrongAnswers(Confusion.of(Sort.ENDS_EARLY), List.of(), false, Optional.empty()));
    }

    @Test
    void oneMissCalledAHitDoesNotMakeEveryMissWrong() {
        Claim.WrongAnswers claim = (Claim.WrongAnswers)
                only(claims(DUEL, game -> game.answer(Language.EN).replaceFirst("Miss", "Hit")));

        assertThat(claim.confusion()).isEqualTo(new Confusion(Sort.OTHER_KIND, Kind.MISS, Kind.HIT));
        assertThat(only(sentences(DUEL, game -> game.answer(Language.EN).replaceFirst("Miss", "Hit"))))
                .doesNotContain("every time");
    }

    @Test
    void outputThatIsRightUntilACrashHasNoFaultOfWording() {
        assertThat(new SimulatedProgram(rightBut("(?s)\ne .*", "\n"), game -> true).claims(suite(SONAR)))
                .isEmpty();
    }

    @Test
    void aCrashIsToldWithTheShotThatMakesTheDifference() {
        Predicate<GameRecord> shootsAtE5 = game -> game.text().contains("\ne5\n");
        SimulatedProgram program = new SimulatedProgram(
                game -> shootsAtE5.test(game) ? "  12345678910\n" : game.answer(Language.EN), shootsAtE5);
        Diagnoser diagnoser = new Diagnoser();
        program.run(suite(SONAR)).forEach(diagnoser::record);

        Finding crash = only(diagnoser.findings(program));

        assertThat(crash.claim())
                .isEqualTo(new Claim.Crashed(new Crash("stops", "", false), Claim.Progress.RIGHT_SO_FAR));
        assertThat(crash.example().move()).isEqualTo("e5");
    }

    @Test
    void aSanitizersReportGivesTheProgramsOwnLine() {
        String errors = """
                Error: attempt to subscript container with out-of-bounds index -1, but container only holds 10 elements.
                    sequence "this" { type = std::debug::vector<bool>; }
                    #0 0x1 in abort /usr/include/c++/12/debug/vector:442
                    #1 0x2 in main /build/sonar.cc:2
                """;

        assertThat(new SanitizerReport(errors, Map.of("sonar.cc", "int main() {\n  if (ship[-1] == true) {}\n}"))
                        .fault())
                .contains(new Claim.MemoryFault("sonar.cc", 2, "reads outside a vector (index -1)"));
        assertThat(new SanitizerReport(errors, Map.of("other.cc", "")).fault()).isEmpty();
    }

    @Test
    void aWordThatStandsBetweenAllOtherAnswersIsNoPrompt() {
        assertThat(claims(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replaceAll("(?m)^(?:Hit, .*\n|(?=You have))", "Boom!\n")
                                .replace("Miss.", "Splash!")))
                .isNotEmpty()
                .allMatch(claim -> claim.kind() == Finding.Kind.WORDING);
    }

    @Test
    void aClosingLineThatComesEarlyIsNoWordingForASinking() {
        assertThat(claims(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replaceAll("(?s)((?:.*?You have sunk[^\n]*\n){4}).*", "$1Game over\n")))
                .containsExactly(new Claim.FirstDifference());
    }

    @Test
    void aLineThatHoldsTheRightAnswerIsNotExtraAndMakesNoOtherWrong() {
        assertThat(claims(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replaceAll("(?m)^(?=Miss|Hit|You)", "Shot: ")
                                .replaceAll("(?m)You have.*\n", "$0Miss.\n")))
                .isNotEmpty()
                .noneMatch(claim -> claim instanceof Claim.ExtraText || claim instanceof Claim.WrongAnswers);
    }

    @Test
    void aDrawingInTheWrongPlaceIsNotExtra() {
        assertThat(claims(SONAR, rightBut("(?s)\\A(.*?\n)\n(.*)", "$2$1")))
                .containsExactly(new Claim.FirstDifference());
    }

    @Test
    void aBoundIsStatedOnlyIfAllAnswersWithinItAreWrongAndSomeBeyondItAreRight() {
        Function<GameRecord, String> someFarMisses = rightBut("(?m)^([acegi]\\d+ .*distance )[3-9]$", "$19");
        Function<GameRecord, String> everyHitMisnamed = rightBut("(?m)^[a-j]\\d+ touched", "k1 touched");

        assertThat(Stream.of(someFarMisses, everyHitMisnamed).flatMap(program -> claims(SONAR, program).stream()))
                .hasSize(2)
                .allSatisfy(claim ->
                        assertThat(((Claim.WrongAnswers) claim).conditions()).noneMatch(Condition::isBound));
    }

    @Test
    void aDebugLineDoesNotStandForTheAnswerThatIsLackingBesideIt() {
        assertThat(claims(
                        SONAR,
                        game -> game.answer(Language.EN)
                                .replaceAll("(?m)^([a-j]\\d+) ", "checking $1\n$0")
                                .replaceAll(".* touched!\n", "")))
                .containsExactly(new Claim.Missing(Kind.HIT, false), new Claim.ExtraText("checking {cell}"));
    }

    @Test
    void anAnswerThatIsNeverPrintedIsToldBesideTheFirstDifference() {
        assertThat(sentences(
                        SOLO,
                        game -> game.answer(Language.EN).replace("Miss.\n", "").replace("You have sunk my", "Sunk:")))
                .anyMatch(text -> text.endsWith("`Miss.` is in none of its outputs."));
    }

    @Test
    void aMistakeIsNotNamedIfMostOutputsThatWouldShowItLoseCount() {
        Function<GameRecord, String> program = game -> game.answer(Language.EN)
                .replaceAll("(Hit, (.*)\\.\n)(?=You have sunk my \\2)", "$1$1")
                .replaceFirst("Miss.\n", "");

        assertThat(proofs(SOLO, program)).isNotEmpty().allMatch(proof -> proof.mistake() == null);
    }

    @Test
    void aDifferenceAfterWhichTheCountIsLostHasNoCondition() {
        assertThat(sentences(DUEL, rightBut("False\n", "False\nFalse\n")))
                .anyMatch(text -> text.contains("left out or added"))
                .noneMatch(text -> text.contains(" when "));
    }

    @Test
    void aLostCountIsSuspectedAlsoWhereOtherLinesCannotBeRead() {
        assertThat(sentences(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replaceFirst("Miss.\n", "Miss.\nMiss.\n")
                                .replaceAll("You have sunk my (.*)\\.", "Hit, $1. It is sunk.")))
                .filteredOn(text -> text.contains("a miss where a hit is due"))
                .isNotEmpty()
                .allMatch(text -> text.contains("left out or added"));
    }

    @Test
    void textThatOnlyStandsForAnotherOutcomeIsNoSlipOfThePhraseThatItResembles() {
        assertThat(claims(
                        DUEL,
                        game -> game.answer(Language.EN)
                                .replace("Miss", "Miss!")
                                .replace("Hit", "Miss?")))
                .contains(new Claim.Miswritten(Claim.Slip.MARK_ADDED, "!"))
                .doesNotContain(new Claim.Miswritten(Claim.Slip.MARK_ADDED, "?"));
    }

    @Test
    void anAnswerIsNotSaidToStandForAPromptThatWasGivenInOtherWords() {
        assertThat(proofs(
                        SOLO,
                        game -> game.answer(Language.EN)
                                .replace("patrol boat", "boat")
                                .replaceFirst("Hit, carrier.\n", "")))
                .flatExtracting(Proof::witnesses)
                .isNotEmpty()
                .noneMatch(
                        one -> one.printed().startsWith("Hit") && one.expected().startsWith("Location"));
    }

    @Test
    void aCaseThatNoFindingExplainsGetsItsFirstDifference() {

        assertThat(claims(
                        SONAR,
                        game -> game.answer(Language.EN)
                                .replace("distance 5", "distance 6")
                                .replaceAll("(?s)\\A(.*?\n)\n(.*)", "$2$1")))
                .contains(new Claim.FirstDifference())
                .anyMatch(claim -> claim instanceof Claim.WrongAnswers);
    }

    @Test
    void onALargerBoardOneDigitOfAColumnIsNamedAndNothingThatTheSuiteNeverShows(@TempDir Path folder)
            throws IOException {
        Format wide = ExerciseFile.read(Files.writeString(folder.resolve("e.yaml"), "based_on: solo\nsize: 11"))
                .format();
        Mistake mistake = mistake(wide, "column-10-as-1");
        Random random = new Random(1);
        Function<GameRecord, String> program = game ->
                game.answer(mistake.variants().subList(1, 2), Language.EN).orElseThrow();

        assertThat(new SimulatedProgram(program)
                        .claims(Stream.generate(() -> wide.generator().random(random, false))
                                .limit(20)
                                .toList()))
                .containsExactly(new Claim.KnownMistake(mistake, ""));
    }

    @Test
    void theSortWithWhichMostCasesFirstGoWrongLeads() {
        Proof first = proofs(SOLO, rightBut("Miss\\.|Hit, patrol boat\\.", "Hit, submarine."))
                .get(0);

        assertThat(((Claim.WrongAnswers) first.claim()).confusion())
                .isEqualTo(new Confusion(Sort.OTHER_KIND, Kind.MISS, Kind.HIT));
        assertThat(WrongMove.boardOf(first.first())).anyMatch(row -> row.contains("[o]"));
    }

    @Test
    void theVerifierRefusesWhatTheOutputsDoNotShow() {
        Proof missing = only(proofs(SONAR, rightBut(".*distance 1\n", "")));
        Proof wrong = only(proofs(SOLO, rightBut("Hit, carrier", "Hit, battleship")));
        Claim.WrongAnswers claim = (Claim.WrongAnswers) wrong.claim();
        Witness one = wrong.first();
        Witness moved = new Witness(one.run(), one.due(), one.start() + 1, one.printed(), one.expected(), null, null);
        Witness present = missing.first();
        AnswerLine hit = present.run().due.stream()
                .filter(line -> line.statement().kind() == Kind.HIT)
                .findFirst()
                .orElseThrow();
        Claim otherSort = new Claim.WrongAnswers(
                new Confusion(Sort.OTHER_KIND, Kind.MISS, Kind.HIT), List.of(), false, Optional.empty());

        assertThat(List.of(
                        new Proof(
                                missing.claim(),
                                List.of(present.expecting(hit, present.run().textOf(hit.statement())))),
                        new Proof(new Claim.NoOutput(), List.of(Witness.of(one.run()))),
                        new Proof(new Claim.ExtraText("hit"), List.of(one)),
                        new Proof(claim, wrong.witnesses()),
                        new Proof(otherSort, wrong.witnesses()),
                        new Proof(
                                new Claim.Crashed(new Crash("stops", "", false), Claim.Progress.UNKNOWN),
                                List.of(Witness.of(one.run()))),
                        new Proof(new Claim.FirstDifference(), List.of(one, one)),
                        new Proof(new Claim.FirstDifference(), List.of(moved))))
                .noneMatch(proof -> new Verifier(proof.witnesses().stream()
                                .map(Witness::run)
                                .distinct()
                                .toList())
                        .accepts(proof));
    }

    private static Function<GameRecord, String> rightBut(String pattern, String printed) {
        return game -> game.answer(Language.EN).replaceAll(pattern, printed);
    }

    private static int linesDue(Format format, String pattern) {
        return (int) suite(format).stream()
                .flatMap(game -> game.answer(Language.EN).lines())
                .filter(line -> line.matches(pattern))
                .count();
    }

    private static Mistake mistake(Format format, String code) {
        return format.mistakes().stream()
                .filter(one -> one.code().equals(code))
                .findFirst()
                .orElseThrow();
    }

    private static <T> T only(List<T> found) {
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    private static List<GameRecord> suite(Format format) {
        return SimulatedProgram.suite(format, 40);
    }

    private static List<Proof> proofs(Format format, Function<GameRecord, String> program) {
        return new SimulatedProgram(program).proofs(suite(format));
    }

    private static List<String> sentences(Format format, Function<GameRecord, String> program) {
        return new SimulatedProgram(program).sentences(suite(format));
    }

    private static List<Claim> claims(Format format, Function<GameRecord, String> program) {
        return new SimulatedProgram(program).claims(suite(format));
    }
}
