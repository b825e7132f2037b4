package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class UsageIT extends EndToEnd {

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
        assertThat(run.err()).isEmpty();
        Finished refused = finish(
                new ProcessBuilder(java, "-Xmx64m", "-jar", copy.toString(), "load", "--concurrent", "100000"), "");
        assertThat(refused.err()).containsPattern("'java -Xmx\\d+m -jar'").doesNotContain("JAVA_OPTS");
    }
}
