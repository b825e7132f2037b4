package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.report.html.DiagnosedClass;
import battleship.support.Browser;
import battleship.support.LargeClass;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The HTML pages, in a real browser. */
class PageTest extends InProcess {

    private static final String DUEL = "30\n4\nplace 2 2 20 20 H\nattack 1 19 20\nattack 1 20 20\nattack 1 20 21\n";

    private static Browser browser;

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
        gradeClass();
        browser.open(file("r.html"));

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
        gradeClass();
        browser.open(file("r.html"), 360);

        browser.one("[data-verdict=RE]").sendKeys(Keys.TAB, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        assertThat(browser.text("#failure")).contains("bo on near", "exit code 3", "oops");
        browser.press(Keys.ESCAPE, Keys.ARROW_UP, Keys.HOME, Keys.ENTER, Keys.ARROW_LEFT);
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
        gradeClass();

        assertThat(tree.read("pages/cy.html")).doesNotContain("Ana", "\"bo\"", "oops", "is wrong");
        assertThat(tree.read("pages/Ana.html")).doesNotContain("\"cy\"", "\"bo\"", "oops");
        browser.open(file("pages/bo.html"));
        assertThat(browser.text("#outcome")).startsWith("0 of 2 cases passed");
        browser.one(".list button").click();
        assertThat(browser.text("#reasons")).contains("oops");
        assertThat(browser.texts("#rerun pre"))
                .containsExactly(DUEL, "battleship grade case.in --program ./bo.sh --compare lines");
    }

    @Test
    void aStudentIsWarnedOfADisputedKeyAndCanRunAFailureAgain() throws Exception {
        String name = "it's $(me)";
        tree.with("t/a.in", ONE_MISS).with("t/a.ans", "Hit\n");
        tree.with("t/b.in", ONE_MISS + " ".repeat(70_000)).with("t/b.ans", "Hit\n");
        student(name, "echo MISS");
        grade("--submissions", "class", "--feedback", "pages", "--time-limit", "3s");
        browser.open(file("pages/" + name + ".html"));

        assertThat(browser.text("main > .warning")).contains("The key may be wrong", "2 failed cases (a, b)");
        browser.one(".list button").click();
        assertThat(browser.text("#failure")).contains("no fault of the program").doesNotContain("is wrong");
        assertThat(browser.count(".wrong")).isZero();
        List<String> blocks = browser.texts("#rerun pre");
        tree.with("case.in", blocks.get(0)).with(name + ".sh", tree.read("class/" + name + ".sh"));
        String[] again = argumentsOf(blocks.get(1));
        assertThat(again).containsSequence("--time-limit", "3s", "--compare", "kattis");
        assertThat(battleship(again).out()).contains("1 of 1 case passed");
        browser.press(Keys.ESCAPE, Keys.TAB, Keys.ENTER);
        assertThat(browser.text("#rerun")).contains("The rest was cut").doesNotContain("battleship grade");
    }

    @Test
    void feedbackOpensWithFindingsAndASmallCaseOrWithTheCompilersMessage() throws Exception {
        DiagnosedClass.write(tree.root());
        browser.open(file("pages/Łukasz_Zając.html"), 360);

        assertThat(browser.texts("#findings .kind")).containsExactly("logic", "wording");
        assertThat(browser.texts("#findings code")).containsExactly("<b>Shot: ");
        assertThat(browser.text("#findings")).contains("Every outcome is right in 1 of 2 cases.");
        browser.one("#open-shrunk").click();
        assertThat(browser.texts(".claim code")).contains("Hit", "Miss");
        assertThat(browser.texts("#output pre, #rerun pre"))
                .containsExactly(
                        "Hit<U+001B>\n",
                        ONE_MISS,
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

        browser.open(file("pages/Øystein.html"));
        assertThat(browser.text("main")).containsOnlyOnce("does not compile").containsOnlyOnce("expected ';'");
    }

    @Test
    void aClassHasWholeNamesInOrderAndEachStudentsFindings() throws Exception {
        DiagnosedClass.write(tree.root());
        browser.open(file("class.html"), 360);

        assertThat(browser.texts(".student .name"))
                .containsExactly("Łukasz_Zając", DiagnosedClass.LONG_NAME, "Øystein");
        assertThat(browser.run(
                        "return [...document.querySelectorAll('.name')].every(e => e.scrollWidth <= e.clientWidth)"))
                .isEqualTo(true);
        assertThat(browser.count("#mistakes li:not(#without-finding) summary")).isEqualTo(2);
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
        assertThat(browser.text("#student-findings")).contains("<b>Shot:", "right in 1 of 2 cases");
    }

    @Test
    void whateverUsersWroteIsText() throws Exception {
        String name = "<script>x(\"'&amp;')<img src=x onerror=y()>{{title}}";
        String output = "</script><script>alert(1)</script><!--";
        tree.with(name + "/" + name + ".in", ONE_MISS);
        student(name, "echo '" + output + "'");
        student("<b>crash", "echo '" + output + "' >&2; exit 1");
        battleship("grade", name, "--submissions", "class", "--html", "r.html");
        browser.open(file("r.html"));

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
        String answer = Files.readString(PROJECT.resolve("outputs/sonar/catalan.out"));
        tree.with("t/a.in", Files.readString(PROJECT.resolve("inputs/sonar/catalan.in")))
                .with("t/a.out", answer.replaceFirst("distancia \\d", "distancia 9"))
                .with("t/b.in", ONE_MISS)
                .with("t/b.out", MISS)
                .with("t/c.in", "nonsense");
        battleship("grade", "t", "--html", "r.html");
        browser.open(file("r.html"));

        assertThat(browser.texts(".list .verdict")).containsExactly("WA", "AC", "BAD_INPUT");
        browser.one(".list button").click();
        assertThat(browser.count(".ring, .nearest")).isEqualTo(2);
        assertThat(browser.text("#step")).contains("aigua!");
    }

    @Test
    void aCrashIsReplayedFromTheStartInTheLanguageAskedForAndAShotOffTheBoardIsSaidToBe() throws Exception {
        tree.with("t/a.in", Files.readString(PROJECT.resolve("inputs/sonar/catalan.in")))
                .with("t/b.in", "3 1 attack 1 7 -7");
        grade("--program", "false", "--language", "es", "--html", "r.html");
        browser.open(file("r.html"));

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
        needs("python3");
        Finished hunt = battleship(
                "hunt", "--format", "duel", "--program", PROJECT + "/docs/duel.py", "--out", ".", "--html", "r.html");
        browser.open(file("r.html"));

        assertThat(hunt.code()).isEqualTo(1);
        assertThat(browser.text("main"))
                .contains(
                        "Format duel, seed 1",
                        "open were not tried",
                        "What we found",
                        "the first wrong move",
                        tree.read("counterexample.in").strip());
        browser.press(Keys.ARROW_LEFT);
        assertThat(browser.text("#step")).contains("Move 1");

        String found = tree.read("counterexample.in");
        tree.with("counterexample.in", ONE_MISS).with("counterexample.out", MISS);
        String[] again = argumentsOf(browser.texts("#counterexample pre").get(1));
        assertThat(Files.readString(Path.of(again[1]))).isEqualTo(found);
        assertThat(battleship(again).out()).contains("0 of 1 case passed, 1 wrong");
    }

    @Test
    void aLoadTestHasFourChartsWithLabelledAxes() throws Exception {
        battleship(
                "load",
                "--duration",
                "1.5s",
                "--warmup",
                "0",
                "--rate",
                "5000",
                "--max-p99",
                "1ns",
                "--html",
                "r.html");
        browser.open(file("r.html"), 360);

        assertThat(browser.text("header")).contains("1,000 games at once for 1.5 s, 5,000 shots/s", "over the limit");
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

    private void gradeClass() throws Exception {
        tree.with("t/far.in", DUEL).with("t/near.in", ONE_MISS);
        student("Ana", "read n; [ $n = 3 ] && echo Miss || printf 'True\\nMiss\\nMiss\\nPlayer 1 wins!\\n'");
        student("bo", "echo oops >&2; exit 3");
        student("cy", "read n; [ $n = 3 ] && echo Miss || printf 'True\\nMiss\\nHit\\nPlayer 1 wins!\\n'");
        assertThat(grade("--submissions", "class", "--html", "r.html", "--feedback", "pages")
                        .code())
                .isEqualTo(1);
    }

    /** Gives a page's command to a shell in the test's folder, and returns what battleship would be called with. */
    private String[] argumentsOf(String command) throws Exception {
        Process shell = new ProcessBuilder(
                        "sh",
                        "-c",
                        "battleship() { printf '%s\\n' \"$@\"; }; java() { shift 2; battleship \"$@\"; }; " + command)
                .directory(tree.root().toFile())
                .start();
        return new String(shell.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .map(word -> word.startsWith("./") ? file(word).toString() : word)
                .toArray(String[]::new);
    }

    private Path file(String name) {
        return tree.root().resolve(name);
    }

    private static String marks() {
        return Stream.of("hull", "hit", "miss", "wrong")
                .map(mark -> browser.count(".board ." + mark) + " " + mark)
                .collect(Collectors.joining(", "));
    }
}
