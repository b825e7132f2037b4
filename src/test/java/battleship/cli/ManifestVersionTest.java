package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ManifestVersionTest extends InProcess {
    @Test
    void aFailureUnderAnEarlierVersionThanWasAskedForIsLeftForReviewFromTheCacheToo() throws Exception {
        tree.with("t/1.in", ONE_MISS).with("t/1.out", MISS);
        project("right", "3.99", "Miss");
        project("later", "3.99", "Hit");
        project("earlier", "3.0", "Hit");

        for (int time = 0; time < 2; time++) {
            grade("--submissions", "class", "--cache", "cache");

            assertThat(verdicts()).isEqualTo(Map.of("right", "AC", "later", "REVIEW", "earlier", "WA"));
            assertThat(tree.read("r.json")).contains("may need version 3.99 or later, which pyproject.toml asks for");
        }
    }

    private void project(String name, String version, String answer) {
        tree.with("class/" + name + "/main.py", "print('" + answer + "')")
                .with("class/" + name + "/pyproject.toml", "requires-python = '>=" + version + "'");
    }
}
