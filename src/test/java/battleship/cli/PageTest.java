package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the commands put on their pages. */
class PageTest extends InProcess {
    @Test
    void aClassGetsAPageWithReasonsAndReplaysAndEachStudentTheirOwn() throws Exception {
        tree.with("t/far.in", "30\n2\nplace 2 2 20 20 H\nattack 1 20 20\n");
        student("ana", "printf 'True\\nMiss\\n'");
        student("bo", "echo oops >&2; exit 3");

        assertThat(grade("--submissions", "class", "--html", "r.html", "--feedback", "pages")
                        .code())
                .isEqualTo(1);

        JsonNode data = dataOf("r.html");
        assertThat(data.findValue("reason").asText()).contains("is on a ship of player 2");
        assertThat(List.of(
                        data.findValue("move").asInt(), data.findValue("line").asInt()))
                .containsExactly(1, 4);
        assertThat(data.findValue("frames")).hasSize(2);
        assertThat(tree.read("pages/bo.html")).contains("exit code 3", "oops");
        assertThat(tree.read("pages/ana.html")).doesNotContain("oops");
    }

    @Test
    void aReplayIsInTheLanguageOfTheExpectedFileOrTheOneAskedFor() throws Exception {
        String answer = Files.readString(PROJECT.resolve("outputs/sonar/catalan.out"));
        tree.with("t/a.in", Files.readString(PROJECT.resolve("inputs/sonar/catalan.in")))
                .with("t/a.out", answer.replaceFirst("distancia \\d", "distancia 9"));

        battleship("grade", "t", "--html", "r.html");
        JsonNode data = dataOf("r.html");
        assertThat(data.findValue("frames").get(data.findValue("move").asInt()).toString())
                .contains("aigua!");

        Files.delete(tree.path("t/a.out"));
        grade("--program", "false", "--language", "es", "--html", "r.html");
        assertThat(dataOf("r.html").findValue("frames").toString()).contains("agua!");
    }

    @Test
    void theCommandOnAStudentsPageRunsTheirFailureAgain() throws Exception {
        String name = "it's $(me)";
        tree.with("t/a.in", ONE_MISS).with("t/a.ans", "Hit\n");
        student(name, "echo MISS");
        grade("--submissions", "class", "--feedback", "pages", "--time-limit", "3s");
        JsonNode data = dataOf("pages/" + name + ".html");

        tree.with("case.in", data.findValue("text").asText()).with(name + ".sh", tree.read("class/" + name + ".sh"));
        String[] again = argumentsOf(data.findValue("command").asText() + " "
                + data.findValue("flags").asText());

        assertThat(data.findValue("disputed").asBoolean()).isTrue();
        assertThat(again).containsSequence("--time-limit", "3s", "--compare", "kattis");
        assertThat(battleship(again).out()).contains("1 of 1 case passed");
    }

    @Test
    void theCommandOnAHuntsPageSavesItsCounterexampleAndRunsItAgain() throws Exception {
        needs("python3");
        Finished hunt = battleship(
                "hunt",
                "--format",
                "duel",
                "--program",
                PROJECT + "/examples/duel.py",
                "--out",
                ".",
                "--html",
                "r.html");
        String found = tree.read("counterexample.in");
        String page = tree.read("r.html");
        String command = page.replaceFirst("(?s).*data-what=\"the command\">(.*?)</pre>.*", "$1");

        tree.with("counterexample.in", ONE_MISS).with("counterexample.out", MISS);
        String[] again = argumentsOf(withoutEntities(command));

        assertThat(hunt.code()).isEqualTo(1);
        assertThat(page).contains("Format duel, seed 1", "open were not tried", "<h2>What we found");
        assertThat(Files.readString(Path.of(again[1]))).isEqualTo(found);
        assertThat(battleship(again).out()).contains("0 of 1 case passed, 1 wrong");
    }

    private JsonNode dataOf(String page) throws IOException {
        return new ObjectMapper().readTree(tree.read(page).replaceFirst("(?s).*id=\"data\">(.*?)</script>.*", "$1"));
    }

    private static String withoutEntities(String html) {
        return Pattern.compile("&#(\\d+);")
                .matcher(html)
                .replaceAll(entity -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(entity.group(1)))))
                .replace("&gt;", ">")
                .replace("&lt;", "<")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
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
                .map(word -> word.startsWith("./") ? tree.path(word).toString() : word)
                .toArray(String[]::new);
    }
}
