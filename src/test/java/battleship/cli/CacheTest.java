package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CacheTest extends InProcess {
    @BeforeEach
    void aClass() {
        needs("bwrap", "gcc", "python3");
        tree.with("t/1.in", ONE_MISS)
                .with("t/2.in", "4 1 attack 1 0 0")
                .with("class/ann/a.c", "#include \"a.h\"\nint main() { puts(WORD); }")
                .with("class/ann/a.h", "#include <stdio.h>\n#define WORD \"Miss\"")
                .with("class/bo.c", "no C")
                .with("class/cai.py", "1 / 0");
    }

    @Test
    void onlyWhatChangedRunsAgainAndTheReportsAreWhole() throws Exception {
        grade("--submissions", "class");
        String uncached = withoutTimes();

        assertThat(cached()).contains("Took 0 runs from the cache, and made 4.");
        assertThat(cached()).contains("Took 4 runs from the cache, and made 0.");
        assertThat(withoutTimes()).isEqualTo(uncached);

        tree.with("t/3.in", "5 1 attack 1 0 0").with("t/1.out", "Hit");
        assertThat(cached()).contains("Took 4 runs from the cache, and made 2.");
        assertThat(verdicts()).containsEntry("ann", "WA AC AC");

        // Now she is wrong, and the runs that diagnose her are kept too.
        tree.with("class/ann/a.h", "#include <stdio.h>\n#define WORD \"Hit\"");
        assertThat(cached()).containsPattern("Took 3 runs from the cache, and made [4-9]\\d");
        assertThat(cached()).contains("and made 0.");
    }

    @Test
    void aCommandIsCachedAndCannotReadTheCache() throws Exception {
        tree.with("main.py", "import os, word\nprint(word.WORD, *os.listdir(os.path.dirname(__file__) + '/cache'))")
                .with("word.py", "WORD = 'Miss'");
        String[] flags = {"--program", "python3 main.py", "--cache", "cache", "--sandbox", "on"};

        assertThat(grade(flags).code()).isZero();
        assertThat(grade(flags).err()).contains("Took 2 runs");

        assertThat(grade("--submissions", "class", "--cache", "class/cache").code())
                .isEqualTo(2);
    }

    private String cached() throws Exception {
        return grade("--submissions", "class", "--cache", "cache").err();
    }
}
