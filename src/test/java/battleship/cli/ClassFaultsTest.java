package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Browser;
import battleship.support.Tools;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A class with four planted groups of faults, of five, four, three and two students. */
class ClassFaultsTest extends InProcess {
    private static final String CRASHES =
            "import sys\n# </script><b>bold\nwords = sys.stdin.read().split()\nprint(words[99])\n";

    @Test
    void theGroupsComeInOrderOnTheScreenAndOnThePageWhichOpensTheSource() throws Exception {
        Tools.needs("python3");
        tree.with("t/a.in", ONE_MISS).with("t/b.in", "3\n2\nattack 1 0 0\nattack 2 1 1\n");
        String eachShot = "grep attack | sed 's/.*/%s/'";
        IntStream.range(0, 2).forEach(i -> student("a" + i, eachShot.formatted("Hit")));
        IntStream.range(0, 3).forEach(i -> tree.with("class/b" + i + ".py", "\n".repeat(i) + CRASHES));
        IntStream.range(0, 4).forEach(i -> student("c" + i, eachShot.formatted("Miss.")));
        IntStream.range(0, 5)
                .forEach(i -> student(
                        "d" + i,
                        eachShot.formatted(List.of("Splash", "Water", "Nope", "Try again", "Nothing there")
                                .get(i))));
        student("right", eachShot.formatted("Miss"));

        String screen = grade("--submissions", "class", "--html", "r.html", "--time-limit", "20s")
                .out();

        assertThat(screen.lines()
                        .filter(line -> line.matches("\\d students?: .*"))
                        .map(line -> line.replaceFirst(".*\\(", "(")))
                .containsExactly("(d0, d1, d2, d3, d4)", "(c0, c1, c2, c3)", "(b0, b1, b2)", "(a0, a1)");
        assertThat(screen.lines()).hasSizeLessThan(15 + 20);
        try (Browser browser = new Browser()) {
            browser.open(tree.path("r.html"), 360);
            assertThat(browser.texts("#faults li b"))
                    .containsExactly("5 students", "4 students", "3 students", "2 students");
            browser.one("#faults li:nth-child(3) button").click();
            assertThat(browser.texts(".student .name")).containsExactly("b0", "b1", "b2");

            browser.one(".student:last-child .who").click();
            browser.one("#student .files button").click();

            assertThat(browser.texts("#source .marked")).containsExactly("print(words[99])");
            assertThat(browser.text("#source")).contains("b2: b2.py", "# </script><b>bold");
            assertThat(browser.complaints()).isEmpty();
        }
    }
}
