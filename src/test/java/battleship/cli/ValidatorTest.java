package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest extends InProcess {
    /** Accepts any divisor of the input that is at least its first argument. */
    private static final String DIVISOR = """
            #!/bin/sh
            read n < "$1"; read d
            if [ "$d" = boom ]; then kill -SEGV $$; fi
            if [ $((n % d)) = 0 ] && [ "$d" -ge "$4" ]; then exit 42; fi
            echo "$d will not do" > "$3/judgemessage.txt"; exit 43
            """;

    private static final String PROBLEM = "validation: custom\nvalidator_flags: 2\n";

    @BeforeEach
    void makePackage() {
        tree.with("t/problem.yaml", PROBLEM)
                .with("t/output_validators/divisor.sh", DIVISOR)
                .with("t/data/secret/1.in", "12\n")
                .with("t/data/secret/1.ans", "1\n");
    }

    @Test
    void itRulesOnEveryOutputAndItsCrashIsNoStudentsFault() throws Exception {
        student("other", "echo 4");
        student("copy", "echo 1");
        student("odd", "echo boom");
        student("crash", "echo 4; exit 1");

        Finished graded = grade("--submissions", "class", "--verbose");

        assertThat(each("worst")).isEqualTo(Map.of("other", "AC", "copy", "WA", "odd", "JE", "crash", "RE"));
        assertThat(each("out_of")).containsEntry("odd", "0");
        assertThat(graded.code()).isEqualTo(3);
        assertThat(graded.out()).contains("1 will not do");
    }

    @Test
    void oneJudgingErrorLeavesNoScoreInAnyReport() throws Exception {
        tree.with("t/data/secret/2.in", "15\n").with("t/data/secret/2.ans", "3\n");
        student("ann", "if grep -q 12; then echo 4; else echo boom; fi");

        Finished graded = grade(
                "--submissions class --csv r.csv --gradebook book.csv --gradescope g.json --html r.html --feedback p"
                        .split(" "));

        assertThat(verdicts()).containsEntry("ann", "AC JE");
        assertThat(each("out_of")).containsEntry("ann", "0");
        assertThat(each("review").get("ann")).startsWith("1 of 2 cases could not be judged");
        assertThat(graded.out()).containsPattern("ann +- +- +JE").contains("1 student needs a look (JE, no score)");
        assertThat(tree.read("r.csv")).contains("ann,,1,0,JE");
        assertThat(tree.read("book.csv")).contains("ann,,,,JE");
        assertThat(json("g.json").findValues("score")).isEmpty();
        assertThat(tree.read("r.html")).contains("No score until you have looked: ann (JE)");
        assertThat(tree.read("p/ann.html")).contains("no score until").doesNotContainPattern("\\(score \\d");
    }

    @ParameterizedTest
    @ValueSource(ints = {43, 1})
    void whatItWritesForTheJudgeIsTheTeachersAlone(int exitCode) throws Exception {
        tree.with(
                "t/output_validators/divisor.sh",
                "#!/bin/sh\necho zebra | tee \"$3/judgemessage.txt\" >&2; echo hint > \"$3/teammessage.txt\"; exit "
                        + exitCode);
        student("ann", "echo 5");

        grade("--submissions", "class", "--gradescope", "g.json", "--feedback", "p", "--no-hide-secret");

        assertThat(tree.read("r.json")).contains("zebra", "hint");
        for (String forStudent : List.of(tree.read("g.json"), tree.read("p/ann.html"))) {
            assertThat(forStudent).doesNotContain("zebra").contains(exitCode == 43 ? "hint" : "could not be judged");
        }
    }

    @Test
    void aChangedValidatorJudgesCachedRunsAnew() throws Exception {
        student("ann", "echo 4");
        assertThat(grade("--submissions", "class", "--cache", "cache").code()).isZero();
        tree.with("t/output_validators/divisor.sh", "#!/bin/sh\nexit 43\n");

        Finished again = grade("--submissions", "class", "--cache", "cache");

        assertThat(again.err()).contains("Took 1 run from the cache");
        assertThat(each("worst")).containsEntry("ann", "WA");
    }
}
