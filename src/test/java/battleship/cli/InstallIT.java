package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release archives, used as someone without the checkout would. */
class InstallIT extends EndToEnd {
    private static final String ARCHIVE = "'" + PROJECT + "'/target/battleship-*";

    @Test
    void theUnpackedArchiveWorksReadOnlyWithAJdkAlone() throws Exception {

        Finished graded = shell("""
                set -e
                mkdir 'my tools' home path && chmod 755 . && chmod 777 home
                tar -xzf %s.tar.gz -C 'my tools' --strip-components=1
                chmod -R a-w 'my tools'
                trap 'chmod -R u+w "my tools"' EXIT
                for tool in awk cat cksum dirname find locale ls mkdir mv nice readlink rm touch wc; do ln -s "$(command -v $tool)" path; done
                ln -s "$PWD/my tools/bin/battleship" path
                %s env -i HOME="$PWD/home" PATH="$PWD/path" JAVA_HOME='%s' battleship grade 'my tools/inputs' 3>&1 | cat
                """.formatted(ARCHIVE, AS_ORDINARY_USER, System.getProperty("java.home")));

        assertThat(graded.err()).isEmpty();
        assertThat(graded.out()).containsPattern("^(\\d+) of \\1 cases passed");
        assertThat(tree.path("home/.cache/battleship"))
                .isDirectoryContaining(file ->
                        file.toString().endsWith(".jsa") && file.toFile().length() > 0);
    }

    /** The Java that makes the archive is held up until the script lets it go. */
    @Test
    void aFirstStartInAPipeDoesNotWaitForTheClassArchive() throws Exception {
        tree.with(
                        "jdk/bin/java",
                        "#!/bin/sh\ncase $* in *DumpLoaded*grade*) cat hold ;; *-Xshare:dump*) exit 1 ;; *) echo started ;; esac\n")
                .withEmpty("a.jar");

        Finished first = shell("""
            chmod +x jdk/bin/java && mkfifo hold
            { JAVA_HOME=$PWD/jdk BATTLESHIP_JAR=$PWD/a.jar '%s/src/dist/bin/battleship' | cat; echo over > hold; } 3>&1 | cat
            """.formatted(PROJECT));

        assertThat(first.out()).isEqualTo("started\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JAVA_OPTS=-XX:TieredStopAtLevel=4",
                "_JAVA_OPTIONS=-XX:TieredStopAtLevel=4",
                "JAVA_OPTS=@options"
            })
    void theUsersChoiceOfCompilersStands(String setting) throws Exception {
        tree.with("options", "-XX:TieredStopAtLevel=4");

        Finished answered = shell("echo 3 1 attack 1 0 0 | " + setting + " $B");

        assertThat(answered.out()).isEqualTo(MISS);
    }

    @Test
    void bothArchivesHoldTheSameFilesAndEachLibrarysLicence() throws Exception {
        Finished listed = shell("""
                set -e
                mkdir tar zip && tar -xzf %1$s.tar.gz -C tar && (cd zip && '%2$s/bin/jar' -xf %1$s.zip)
                diff -r tar zip
                cd tar/* && find . -type f && cat licenses/THIRD-PARTY.txt && '%2$s/bin/jar' -tf lib/battleship.jar | grep -E 'LICENSE|NOTICE'
                """.formatted(ARCHIVE, System.getProperty("java.home")));

        assertThat(listed.code()).isZero();
        assertThat(listed.out())
                .contains(
                        "./bin/battleship.cmd",
                        "./completion.bash",
                        "com.typesafe.akka:akka-actor_2.13",
                        "META-INF/licenses/scala-library")
                .doesNotContain("junit")
                .doesNotContainPattern("(?m)^(\\./|META-INF/)?(LICENSE|NOTICE)");
    }

    @Test
    void theGradescopeRecipeScoresASubmissionAndKeepsTheTestsFromItWithoutASandbox() throws Exception {
        assumeTrue(IS_ROOT, "Gradescope runs it as root");
        tree.with("mock/apt-get", "#!/bin/sh\n");
        Finished run = shell("""
                set -e
                chmod +x mock/apt-get
                mkdir -p source/tests submission results
                cp %s.tar.gz '%2$s'/examples/gradescope/* source
                cp '%2$s'/inputs/solo/edges.in '%2$s'/inputs/solo/repeated-hit.in source/tests
                cp '%2$s'/outputs/solo/edges.out '%2$s'/outputs/solo/repeated-hit.out source/tests
                sed -e '1i #!/bin/sh' -e "s/.*/echo '&'/" source/tests/edges.out > submission/one-answer.sh
                echo "! cat $PWD/source/tests/edges.out && ! touch $PWD/results/forged" >> submission/one-answer.sh
                chmod -R a+rwX .
                cp source/run_autograder .
                export AUTOGRADER="$PWD" BATTLESHIP_JAR='%4$s'
                PATH="$PWD/mock:$PATH" source/setup.sh
                %3$s./run_autograder
                """.formatted(ARCHIVE, PROJECT, withBrokenBubblewrap() + withoutLandlock(), JAR));

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(json("results/results.json").at("/extra_data/sandbox").asText())
                .isEqualTo("none");
        assertThat(json("results/results.json").get("tests").findValuesAsText("status"))
                .containsExactly("passed", "failed");
    }
}
