package battleship.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.picture.Explanation;
import battleship.game.rules.Outcome;
import battleship.game.wording.Language;
import battleship.grade.hunt.Counterexample;
import battleship.grade.hunt.FuzzResult;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.LatencyLimit;
import battleship.program.language.ShellWords;
import battleship.program.process.SandboxKind;
import battleship.program.submission.Student;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.testcase.TestCase;
import battleship.support.Browser;
import battleship.support.LargeClass;
import battleship.support.LoadResults;
import battleship.support.Results;
import battleship.support.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The HTML pages, in a real browser. */
class PagesInABrowserTest {

    private static final String DUEL = "30\n4\nplace 2 2 20 20 H\nattack 1 19 20\nattack 1 20 20\nattack 1 20 21\n";

    private static final Format SONAR = Formats.named("sonar").orElseThrow();

    private static Browser browser;

    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingWasLoggedOrRequested() {
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aClassIsSortedAndFilteredAndAFailureSteppedThrough() throws Exception {
        reportClass();
        browser.open(tree.path("r.html"));

        assertThat(browser.text("#outcome")).startsWith("3 of 6 runs passed");
        assertThat(browser.texts(".student")).containsExactly("Ana50.0%WA", "bo0.0%RR", "cy100.0%AA");
        assertThat(browser.texts("#hardest li")).containsExactly("far2 students", "near1 student");
        assertThat(browser.texts("[data-verdict=RE], #shown"))
                .containsExactly("R2 runs with a run-time error", "Showing 3 of 3 students.");
        browser.one("#order option[value=best]").click();
        assertThat(browser.texts(".student .name")).containsExactly("cy", "Ana", "bo");
        browser.one("[data-verdict=RE]").click();
        assertThat(browser.texts(".student .name")).containsExactly("bo");
        browser.one("[data-verdict=RE]").click();
        browser.one("#name-filter").sendKeys("AN\u00c1");
        assertThat(browser.texts(".student .name")).containsExactly("Ana");

        browser.one(".student .WA").click();
        assertThat(browser.texts(".difference .right code, .difference .wrong code"))
                .containsExactly("Hit", "Miss");
        assertThat(browser.text(".reason")).contains("Input line 5", "attack 1 20 20", "is on a ship of player 2");
        assertThat(browser.texts("#boards figcaption"))
                .containsExactly("Player 1's board, part of 30 × 30", "Player 2's board, part of 30 × 30");
        assertThat(browser.texts("#boards figure:last-child text"))
                .contains("20")
                .doesNotContain("0");
        assertThat(marks()).isEqualTo("2 hull, 1 hit, 1 miss, 1 wrong");
        browser.one("#next").click();
        assertThat(marks()).isEqualTo("2 hull, 2 hit, 1 miss, 0 wrong");
        assertThat(browser.text("#step")).contains("Player 1 wins!");
        browser.run("slider.value = 0; slider.dispatchEvent(new Event('input'))");
        assertThat(marks()).isEqualTo("2 hull, 0 hit, 0 miss, 0 wrong");
        browser.one("#to-wrong").click();
        assertThat(browser.text("#step")).contains("Move 3", "the first wrong move");
    }

    @Test
    void theKeyboardAloneWillDoAtAPhonesWidth() throws Exception {
        reportClass();
        browser.open(tree.path("r.html"), 360);

        browser.one("[data-verdict=RE]").sendKeys(Keys.TAB, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        assertThat(browser.text("#failure")).contains("bo on near", "exit code 3", "oops");
        browser.press(Keys.ESCAPE, Keys.ARROW_UP, Keys.HOME, Keys.ARROW_RIGHT, Keys.ENTER, Keys.ARROW_LEFT);
        assertThat(browser.text("#failure")).contains("Ana on far", "Move 2");
        assertThat(browser.run("return step.getBoundingClientRect().bottom < innerHeight && failure.scrollTop === 0"))
                .isEqualTo(true);
        assertThat(
                        browser.run(
                                "return document.documentElement.scrollWidth <= 360 && failure.scrollWidth <= failure.clientWidth"))
                .isEqualTo(true);
    }

    @Test
    void feedbackHoldsOneStudentsResultsAlone() throws Exception {
        reportClass();

        assertThat(tree.read("pages/cy.html")).doesNotContain("Ana", "\"bo\"", "oops", "is wrong");
        assertThat(tree.read("pages/Ana.html")).doesNotContain("\"cy\"", "\"bo\"", "oops");
        browser.open(tree.path("pages/bo.html"));
        assertThat(browser.text("#outcome")).startsWith("0 of 2 cases passed");
        browser.one(".list button").click();
        assertThat(browser.text("#reasons")).contains("oops");
        assertThat(browser.texts("#rerun pre"))
                .containsExactly(DUEL, "battleship grade case.in --program ./bo.sh --compare lines");
    }

    @Test
    void aStudentIsWarnedOfADisputedKeyAndCanRunAFailureAgain() throws Exception {
        String name = "it's $(me)";
        Judgement differs = Results.wrong(1, "Hit", "MISS", null);
        report(
                "t",
                true,
                Results.disputed(name, new Results.Case("a", Results.ONE_MISS), differs),
                Results.disputed(name, new Results.Case("b", Results.ONE_MISS + " ".repeat(70_000)), differs));
        browser.open(tree.path("pages/" + name + ".html"));

        assertThat(browser.text("main > .warning")).contains("The key may be wrong", "2 failed cases (a, b)");
        browser.one(".list button").click();
        assertThat(browser.text("#failure")).contains("no fault of the program").doesNotContain("is wrong");
        assertThat(browser.count(".wrong")).isZero();
        assertThat(browser.texts("#rerun pre"))
                .containsExactly(
                        Results.ONE_MISS,
                        "battleship grade case.in --program " + ShellWords.quoted("./" + name + ".sh")
                                + " --compare lines");

        browser.press(Keys.ESCAPE, Keys.TAB, Keys.ENTER);
        assertThat(browser.text("#rerun")).contains("The rest was cut").doesNotContain("battleship grade");
    }

    @Test
    void feedbackOpensWithFindingsAndASmallCaseOrWithTheCompilersMessage() throws Exception {
        DiagnosedClass.write(tree.root());
        browser.open(tree.path("pages/Łukasz_Zając.html"), 360);

        assertThat(browser.texts("#findings .kind")).containsExactly("logic", "wording");
        assertThat(browser.texts("#findings code")).containsExactly("<b>Shot: ");
        assertThat(browser.text("#findings")).contains("Every outcome is right in 1 of 2 cases.");
        browser.one("#open-shrunk").click();
        assertThat(browser.texts(".claim code")).contains("Hit", "Miss");
        assertThat(browser.texts("#output pre, #rerun pre"))
                .containsExactly(
                        "Hit<U+001B>\n",
                        Results.ONE_MISS,
                        "battleship grade case.in --program ./ --entry main.py --compare lines");
        browser.press(Keys.ESCAPE);
        browser.one(".list button").click();
        assertThat(browser.text("#failure"))
                .contains("the wrong cell")
                .doesNotContainIgnoringCase("wrong move", "input line");
        assertThat(browser.run(
                        "return ['x', 'y', 'width'].map(a => boards.querySelector('.wrong').getAttribute(a)).join()"))
                .isEqualTo("20,10,10");
        browser.press(Keys.ESCAPE, Keys.TAB, Keys.ENTER);
        assertThat(browser.text("#reasons")).contains("Every outcome in this case is right");

        browser.open(tree.path("pages/Øystein.html"));
        assertThat(browser.text("main")).containsOnlyOnce("does not compile").containsOnlyOnce("expected ';'");
    }

    @Test
    void aClassHasWholeNamesInOrderAndEachStudentsFindings() throws Exception {
        DiagnosedClass.write(tree.root());
        browser.open(tree.path("class.html"), 360);

        assertThat(browser.texts(".student .name"))
                .containsExactly("Łukasz_Zając", DiagnosedClass.LONG_NAME, "Øystein");
        assertThat(browser.run(
                        "return [...document.querySelectorAll('.name')].every(e => e.scrollWidth <= e.clientWidth)"))
                .isEqualTo(true);
        assertThat(browser.count("#faults li:not(#without-finding) button")).isEqualTo(3);
        assertThat(browser.text("#without-finding")).contains("1 student");
        browser.one("#order option[value=best]").click();
        browser.leaveAndComeBack();
        // A browser may keep the whole page or load it anew. Either way the control must say what the rows do.
        assertThat(List.of(
                        browser.run("return order.value"),
                        browser.texts(".student .name").get(0)))
                .isIn(List.of("name", "Łukasz_Zając"), List.of("best", DiagnosedClass.LONG_NAME));
        browser.one("#name-filter").sendKeys("lukasz zajac");
        assertThat(browser.count(".student")).isOne();
        browser.one(".student .WA").sendKeys(Keys.ENTER);
        assertThat(browser.text("#failure .program")).contains("<b>Shot:", "right in 1 of 2 cases");
    }

    @Test
    void whateverUsersWroteIsText() throws Exception {
        String name = "<script>x(\"'&amp;')<img src=x onerror=y()>{{title}}";
        String output = "</script><script>alert(1)</script><!--";
        TestCase input = new Results.Case(name, Results.ONE_MISS);
        report(
                name,
                true,
                Results.of("<b>crash", input, new Judgement(Verdict.RE, "ended with exit code 1", output)),
                Results.of(name, input, Results.wrong(1, "Miss", output, null)));
        browser.open(tree.path("r.html"));

        assertThat(browser.text("h1")).endsWith(name);
        assertThat(browser.texts(".student .name")).containsExactly("<b>crash", name);
        assertThat(browser.texts(".case, #hardest span")).containsExactly(name, name);
        browser.one(".student .RE").click();
        assertThat(browser.text("#reasons pre")).isEqualTo(output);
        browser.press(Keys.ESCAPE);
        browser.one(".student .WA").click();
        assertThat(browser.text(".difference .wrong code")).isEqualTo(output);
        assertThat(browser.count("script")).isEqualTo(2);
        assertThat(browser.count("img")).isZero();
    }

    @Test
    void aWrongExpectedFileIsReplayedInItsLanguageWithTheSonarsRing() throws Exception {
        List<Outcome> outcomes = GameRecord.of(SONAR, Files.readString(Path.of("inputs/sonar/catalan.in")))
                .outcomes();
        int echo = (int) outcomes.stream()
                .takeWhile(outcome -> !(outcome instanceof Outcome.Echo))
                .count();
        Judgement wrong =
                Results.wrong(1, "distancia 9", "distancia 1", Results.because(echo, 1, "a shot", "a ship is near"));
        List<Result> results = List.of(
                Results.ofReferee(catalan(), SONAR, Language.CA, wrong),
                Results.ofReferee(
                        new Results.Case("b", Results.ONE_MISS), Results.DUEL, Language.EN, Judgement.ACCEPTED),
                Results.ofReferee(
                        new Results.Case("c", "nonsense"),
                        null,
                        Language.EN,
                        new Judgement(Verdict.BAD_INPUT, "it is no game")));
        try (OutputStream page = Files.newOutputStream(tree.path("r.html"))) {
            Results.report(results, List.of(), new GradingPage(page, "t", false));
        }
        browser.open(tree.path("r.html"));

        assertThat(browser.texts(".list .verdict")).containsExactly("WA", "AC", "BAD_INPUT");
        browser.one(".list button").click();
        assertThat(browser.count("#boards .ring, #boards .nearest")).isEqualTo(2);
        assertThat(browser.text("#step")).contains("aigua!");
    }

    @Test
    void aCrashIsReplayedFromTheStartInTheLanguageAskedForAndAShotOffTheBoardIsSaidToBe() throws Exception {
        Judgement crash = new Judgement(Verdict.RE, "ended with exit code 1");
        report(
                "t",
                false,
                Results.of("false", catalan(), SONAR, Language.ES, crash, false),
                Results.of("false", new Results.Case("b", "3 1 attack 1 7 -7"), crash));
        browser.open(tree.path("r.html"));

        browser.one(".list button").click();
        assertThat(browser.text("#failure"))
                .contains("the referee's game from its start", "Move 1,")
                .doesNotContain("to blame", "wrong move");
        browser.press(Keys.END);
        assertThat(browser.text("#step")).contains("agua!");
        browser.press(Keys.ESCAPE, Keys.TAB, Keys.ENTER);
        assertThat(browser.text("#boards")).contains("off the board");
    }

    @Test
    void aHuntOpensOnItsCounterexample() throws Exception {
        GameRecord game = GameRecord.of(Results.DUEL, DUEL);
        Result result = Results.of(
                "duel",
                new GeneratedCase(game),
                Results.wrong(2, "Miss", "Hit", Results.because(1, 4, "attack 1 19 20", "no ship is there")));
        FuzzResult found = new FuzzResult(
                7, 100, Optional.of(new Counterexample(7, game, result, 9, true, DiagnosedClass.FINDINGS)));
        try (OutputStream page = Files.newOutputStream(tree.path("r.html"))) {
            new HuntPage("duel", Results.DUEL, 1, false, SandboxKind.NONE, found, text -> "run it again").write(page);
        }
        browser.open(tree.path("r.html"));

        assertThat(browser.text("main"))
                .contains("Format duel, seed 1", "open were not tried", "What we found", "the first wrong move");
        assertThat(browser.texts("#counterexample pre")).containsExactly(game.text(), "run it again");
        browser.press(Keys.ARROW_LEFT);
        assertThat(browser.text("#step")).contains("Move 1");
    }

    @Test
    void aLoadTestHasFourChartsWithLabelledAxes() throws Exception {
        List<LatencyLimit> limits = List.of(LoadResults.limit(LatencyLimit.Kind.MAX, 2));
        try (OutputStream page = Files.newOutputStream(tree.path("r.html"))) {
            LoadPage.write(
                    LoadResults.of(
                            LoadResults.plan(5000),
                            limits,
                            ErrorCounts.NONE,
                            LoadResults.second(5000, 3),
                            LoadResults.second(5000, 9)),
                    page);
        }
        browser.open(tree.path("r.html"), 360);

        assertThat(browser.text("header")).contains("1,000 games at once for 2 s, 5,000 shots/s", "over the limit");
        assertThat(browser.texts(".axis"))
                .containsExactly(
                        "time (s)",
                        "shots a second",
                        "time (s)",
                        "games",
                        "time (s)",
                        "latency (ms), log scale",
                        "percentile",
                        "latency (ms), log scale");
        assertThat(browser.count(".first:has(polyline[points*=','])")).isEqualTo(4);
        assertThat(browser.run("return document.documentElement.scrollWidth"))
                .isEqualTo(browser.run("return document.documentElement.clientWidth"));
    }

    @Test
    void aLargeClassStaysUnderTenMegabytesAndSaysWhatItLeftOut() throws Exception {
        Path page = LargeClass.page(tree, 60, 600);
        browser.open(page);

        assertThat(Files.size(page)).isLessThan(10_000_000L);
        assertThat(browser.count(".student .WA")).isEqualTo(30_000);
        assertThat(browser.text("#omissions")).contains("the details of", "the replays of");
        browser.one("#name-filter").sendKeys("student-299");
        browser.one(".student .WA").click();
        assertThat(browser.text("#failure")).contains("299/0", "the first wrong move", "The game is long");
        browser.press(Keys.ESCAPE, Keys.END, Keys.ENTER);
        assertThat(browser.text("#failure")).contains("left out");
    }

    private void reportClass() throws IOException {
        TestCase far = new Results.Case("far", DUEL);
        TestCase near = new Results.Case("near", Results.ONE_MISS);
        Explanation why = Results.because(2, 5, "attack 1 20 20", "(20, 20) is on a ship of player 2");
        Judgement crash = new Judgement(Verdict.RE, "ended with exit code 3", "oops");
        report(
                "t",
                true,
                Results.of("Ana", far, Results.wrong(3, "Hit", "Miss", why)),
                Results.of("Ana", near, Judgement.ACCEPTED),
                Results.of("bo", far, crash),
                Results.of("bo", near, crash),
                Results.of("cy", far, Judgement.ACCEPTED),
                Results.of("cy", near, Judgement.ACCEPTED));
    }

    /** Writes {@code r.html} and the folder {@code pages}. */
    private void report(String tests, boolean isClass, Result... results) throws IOException {
        List<Student> students = Stream.of(results)
                .map(Result::author)
                .distinct()
                .map(Results::student)
                .toList();
        try (OutputStream page = Files.newOutputStream(tree.path("r.html"))) {
            Results.report(
                    List.of(results),
                    students.stream().map(Results::graded).toList(),
                    new GradingPage(page, tests, isClass),
                    DiagnosedClass.feedback(tree.path("pages"), students));
        }
    }

    private static TestCase catalan() throws IOException {
        return new Results.Case("a", Files.readString(Path.of("inputs/sonar/catalan.in")));
    }

    private static String marks() {
        return Stream.of("hull", "hit", "miss", "wrong")
                .map(mark -> browser.count("#boards ." + mark) + " " + mark)
                .collect(Collectors.joining(", "));
    }
}
