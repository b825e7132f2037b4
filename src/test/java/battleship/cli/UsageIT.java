package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageIT extends EndToEnd {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        grde x                   | Did you mean grade?
        grade                    | Missing required parameter
        grade nowhere            | nowhere: cannot be read: no such file or folder
        grade .                  | no cases found
        run --format chess       | expected one of solo, sonar, duel
        run --jobs 0             | expected a number from 1 to 256
        grade . --time-limit 0   | expected a time such as 2s
        grade . --memory-limit 9 | expected a size with its unit
        .                        | Did you mean run .?
        run --out o              | --out needs a PATH
        """)
    void aMistakeGetsAMessageAndCode2(String args, String message) throws Exception {
        Finished run = battleship(args.split(" ", -1));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    @Test
    void noArgumentsOnATerminalShowsHelp() throws Exception {
        assertThat(shell("JAVA_OPTS=-Dbattleship.terminals=0 $B").out())
                .startsWith("Usage:")
                .contains("Examples:");
    }

    @Test
    void completionIsAScriptThatKnowsTheFlags() throws Exception {
        Finished completion = shell("$B completion > c.bash && bash -n c.bash && cat c.bash");

        assertThat(completion.code()).isZero();
        assertThat(completion.out()).contains("--expected", "sonar");
    }

    @Test
    void theLauncherWorksThroughLinks() throws Exception {
        tree.withLink("my bin/real", LAUNCHER).withLink("bs", "my bin/real");

        assertThat(shell("./bs --version").out()).matches("battleship \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void theJarRunsAlone() throws Exception {
        Path copy = Files.copy(PROJECT.resolve("target/battleship.jar"), tree.path("copy.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Finished run = finish(new ProcessBuilder(java, "-jar", copy.toString()), ONE_MISS);

        assertThat(run.code()).isZero();
        assertThat(run.out()).isEqualTo(MISS);
    }
}
