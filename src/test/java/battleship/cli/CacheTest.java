package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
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
        assertThat(cached("--time-limit", "3s")).contains("Took 0 runs");
    }

    @Test
    void aBuildIsKeptUntilItsCompilerChanges() throws Exception {
        Path log = tree.path("compiled");
        String compiler = "#!/bin/sh\n[ $1 = --version ] || echo >> " + log + "\nexec gcc \"$@\"\n";
        assertThat(tree.with("cc", compiler).path("cc").toFile().setExecutable(true))
                .isTrue();
        tree.with(
                "l.yaml",
                "{version: 1, languages: {c: {sample: '', build: '" + tree.path("cc") + " -o {program} {entry}'}}}");
        String[] flags = {"--languages", "l.yaml", "--sandbox", "off"};

        cached(flags);
        tree.with("t/3.in", "5 1 attack 1 0 0");
        cached(flags);
        assertThat(log).hasSize(2);
        assertThat(verdicts()).containsEntry("ann", "AC AC AC").containsEntry("bo", "CE CE CE");

        tree.with("cc", compiler + "# a new version");
        cached(flags);
        assertThat(log).hasSize(4);
    }

    @Test
    void aDamagedEntryIsAMiss() throws Exception {
        cached();
        String whole = withoutTimes();
        Random random = new Random(1);
        for (String name : tree.files("cache")) {
            byte[] entry = Files.readAllBytes(tree.path("cache/" + name));
            entry[random.nextInt(entry.length)] ^= 1;
            tree.with(
                    "cache/" + name, random.nextBoolean() ? entry : Arrays.copyOf(entry, random.nextInt(entry.length)));
        }

        assertThat(cached()).contains("Took 0 runs");
        assertThat(withoutTimes()).isEqualTo(whole);
    }

    @Test
    void aCommandCannotReadTheCacheAndRunsAgainWhenAModuleChanges() throws Exception {
        tree.with("main.py", "import os, word\nprint(word.WORD, *os.listdir(os.path.dirname(__file__) + '/cache'))")
                .with("word.py", "WORD = 'Miss'");
        String[] flags = {"--program", "python3 main.py", "--cache", "cache", "--sandbox", "on"};

        assertThat(grade(flags).code()).isZero();
        assertThat(grade(flags).err()).contains("Took 2 runs");
        tree.with("word.py", "WORD = 'Mi' + 'ss'");
        assertThat(grade(flags).err()).contains("Took 0 runs");
        assertThat(grade("--submissions", "class", "--cache", "class/cache").code())
                .isEqualTo(2);
    }

    @Test
    void aCommandWithoutASandboxIsNotCached() throws Exception {
        String[] flags = {"--program", "sh -c 'sh p.sh'", "--cache", "cache", "--sandbox", "off"};

        tree.with("p.sh", WRONG);
        assertThat(grade(flags).err()).contains("it cannot be known which files a command reads");
        tree.with("p.sh", RIGHT);
        assertThat(grade(flags).code()).isZero();
    }

    private String cached(String... flags) throws Exception {
        return grade(Stream.concat(Stream.of("--submissions", "class", "--cache", "cache"), Stream.of(flags))
                        .toArray(String[]::new))
                .err();
    }
}
