package battleship.grade.run;

import static battleship.support.Grading.ONE_MISS;
import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.game.wording.Language;
import battleship.suite.problem.model.Limit;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.NaiveModel;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionRunTest {
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
    }

    @Test
    void oddButHonestProgramsAreJudgedOnTheirOutput() throws Exception {
        needs("gcc");
        tree.with("t/a.in", "3 100000\n" + "attack 1 0 0\n".repeat(100_000));
        String answer = "yes Miss | head -n 100000";
        grading.withScript("never-reads", answer);
        grading.withScript("floods-stderr", "yes debug | head -c 40000000 >&2; " + answer);
        grading.withScript("reopens-stdout", "echo Miss > /dev/stdout; yes Miss | head -n 99999 > /dev/stdout");
        grading.withScript("prints-ff", "printf '\\377'; " + answer);
        tree.with("class/reserves-much.c", """
                #include <stdio.h>
                #include <sys/mman.h>
                int main() {
                    if (mmap(0, 8L << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) return 1;
                    for (int i = 0; i < 100000; i++) puts("Miss");
                }""");
        tree.with(
                "class/java.java",
                "public class Solution { public static void main(String[] a) { System.out.print(\"Miss\\n\".repeat(100000)); } }");

        Graded graded = grading.limit(Limit.MEMORY, 128 << 20).run();

        assertThat(graded.verdicts())
                .containsExactly(
                        entry("floods-stderr", "AC"),
                        entry("java", "AC"),
                        entry("never-reads", "AC"),
                        entry("prints-ff", "WA"),
                        entry("reopens-stdout", "AC"),
                        entry("reserves-much", "AC"));
    }

    @Test
    void sonarMayAnswerInAnyLanguageUnlessOneIsFixed() throws Exception {
        String catalan = Files.readString(Path.of("outputs/sonar/catalan.out"));
        String input = Files.readString(Path.of("inputs/sonar/catalan.in"));
        tree.with("t/free.in", input).with("t/keyed.in", input).with("t/keyed.out", NaiveModel.answer(input));
        grading.withScript("ca", "printf '" + catalan + "'");

        Graded graded = grading.run();
        assertThat(graded.verdicts()).containsExactly(entry("ca", "AC WA"));
        assertThat(grading.in(Language.EN).run().verdicts()).containsExactly(entry("ca", "WA WA"));
    }

    @Test
    void aLatin1CommentDoesNotSpoilTheUtf8AroundIt() throws Exception {
        String source =
                "// caf\u00e9\nclass A { public static void main(String[] a\u00c3\u00b1o) { System.out.println(\"Miss\"); } }";
        tree.with("t/1.in", ONE_MISS)
                .with("class/plain.java", source.getBytes(ISO_8859_1))
                .with("class/marked.java", ("\u00ef\u00bb\u00bf" + source).getBytes(ISO_8859_1));

        Graded graded = grading.run();

        assertThat(graded.verdicts()).containsExactly(entry("marked", "AC"), entry("plain", "AC"));
    }

    @Test
    void latin1LettersSurviveInASourceAndInAnotherExercisesFiles() throws Exception {
        tree.with("t/1.in", "caf\u00e9\n".getBytes(ISO_8859_1))
                .with("t/1.out", "caf\u00e9\n".getBytes(ISO_8859_1))
                .with(
                        "class/ana.java",
                        "class A { public static void main(String[] a\u00f1o) throws Exception { System.in.transferTo(System.out); } }"
                                .getBytes(ISO_8859_1));
        grading.withScript("bo", "printf 'caf\\303\\250\\n'");

        Graded graded = grading.run();

        assertThat(graded.verdicts()).containsExactly(entry("ana", "AC"), entry("bo", "WA"));
    }

    @Test
    void aJavaCrashShowsItsExceptionAndAnUnknownInterpreterIsNamed() throws Exception {
        tree.with("t/a.in", ONE_MISS)
                .with("class/deep.java", "class A { public static void main(String[] a) { main(a); } }")
                .with("class/odd", "#!/usr/bin/env no-such-language\n");

        Graded graded = grading.run();

        assertThat(graded.firstJudgementOf("deep").log()).contains("StackOverflowError");
        assertThat(graded.submission("odd").review()).contains("its first line names no-such-language");
    }
}
