package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class ClassTest extends InProcess {

    @Test
    void everyShapeOfSubmissionGetsARow() throws Exception {
        needs("python3");
        tree.with("t/a.in", ONE_MISS)
                .with("class/s10/solve.py", "from words import MISS\nprint(MISS)\n")
                .with("class/s10/words.py", "MISS = 'Miss'\n")
                .with("class/s2.py", "print('Miss'")
                .with("class/twice.py", "print('Miss')")
                .with("class/twice.sh", "#!/bin/sh\necho Hit")
                .withZip("class/zipped.zip", "work/main.py", "print('Miss')")
                .withEmpty("class/essay.pdf", "class/README.md", "class/.DS_Store");

        Finished grade = grade("--submissions", "class", "--time-limit", "20s");

        assertThat(verdicts())
                .containsExactly(
                        entry("essay", "REVIEW"),
                        entry("s2", "CE"),
                        entry("s10", "AC"),
                        entry("twice.py", "AC"),
                        entry("twice.sh", "WA"),
                        entry("zipped", "AC"));
        assertThat(grade.err()).contains("skipped README.md");
    }

    @Test
    void theStudentsOwnProgramIsFoundInAnUntidyProject() throws Exception {
        needs("python3", "g++");
        String main = " { public static void main(String[] a) { ";
        String cpp = "#include <iostream>\nint main() { std::cout << \"Miss\"; }";
        tree.with("t/a.in", ONE_MISS)
                .with("class/capital.C", cpp)
                .with("class/clion/main.cpp", cpp)
                .with("class/clion/cmake-build-debug/id.cpp", "int main() {}")
                .with("class/crlf.sh", "#!/bin/sh\r\necho Miss\r\n")
                .with(
                        "class/indented.java",
                        "\uFEFF// public class No\nclass B { public class C {} }\n  public class A" + main
                                + "System.out.print(\"Miss\"); } }")
                .with("class/scripted/run", "#!/bin/sh\necho Miss")
                .with("class/scripted/draft.py", "")
                .with("class/tested/game.py", "print('Miss')")
                .with("class/tested/test_game.py", "import game; print(1)")
                .with("class/tested/lib/__main__.py", "")
                .with(
                        "class/two-mains/Board.java",
                        "class Board" + main + "} static String say() { return \"Miss\"; } }")
                .with("class/two-mains/Game.java", "class Game" + main + "System.out.print(Board.say()); } }");

        grade("--submissions", "class", "--time-limit", "20s");

        assertThat(verdicts())
                .hasSize(7)
                .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo("AC"));
        assertThat(grade("--program", "python3 class/tested/game.py|cat;true").code())
                .isZero();
    }

    @Test
    void aJavaCrashShowsItsExceptionAndAnUnknownInterpreterIsNamed() throws Exception {
        tree.with("t/a.in", ONE_MISS)
                .with("class/deep.java", "class A { public static void main(String[] a) { main(a); } }")
                .with("class/odd", "#!/usr/bin/env no-such-language\n");

        assertThat(grade("--submissions", "class", "--time-limit", "20s").out())
                .contains("StackOverflowError", "odd: its first line names no-such-language");
    }

    @Test
    void namesAndOutputStayTextEverywhere() throws Exception {
        tree.with("t/@<a>&.in", ONE_MISS);
        student("=SUM(1,2)", "printf '\\033[2J]]><x>\\000\\357\\277\\277\\n'");
        student("esc\u001B[2J", "printf '\\033[2J\\007' >&2; exit 1");

        Finished grade = grade("--submissions", "class", "--csv", "r.csv", "--junit", "r.xml");

        assertThat(grade.out()).contains("<U+001B>[2J]]><x><U+0000><U+FFFF>").doesNotContain("\u001B", "\u0007");
        assertThat(tree.read("r.csv").lines())
                .containsExactly(
                        "submission,score,passed,out_of,worst,'@<a>&",
                        "\"'=SUM(1,2)\",0.0,0,1,WA,WA",
                        "esc<U+001B>[2J,0.0,0,1,RE,RE");
        Element xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(tree.path("r.xml").toFile())
                .getDocumentElement();
        assertThat(xml.getAttribute("failures")).isEqualTo("2");
        assertThat(xml.getElementsByTagName("testsuite").getLength()).isEqualTo(2);
        assertThat(xml.getTextContent()).contains("]]><x>");
    }

    @Test
    void gradescopeGetsAPointACaseAndKeepsSecretsHidden() throws Exception {
        tree.with("t/sample/1.in", ONE_MISS).with("t/secret/1.in", "3 1 place 1 1 0 0 H");

        grade("--program", "echo Miss", "--gradescope", "g.json");

        JsonNode report = json("g.json");
        assertThat(report.get("score").asInt()).isEqualTo(1);
        assertThat(report.findValuesAsText("status")).containsExactly("passed", "failed");
        assertThat(report.findValuesAsText("visibility")).containsExactly("visible", "after_published");
        assertThat(report.findValuesAsText("output_format")).containsOnly("text");
    }

    @Test
    void noPageReplacesAnotherOrAProgram() throws Exception {
        tree.with("t/a.in", ONE_MISS);
        for (String name : List.of("ann", "Ann", "ann.sh", "index")) {
            student(name, "echo Miss");
        }

        assertThat(grade("--submissions", "class", "--feedback", "p", "--html", "p/index.html")
                        .err())
                .contains("two reports");
        assertThat(grade("--submissions", "class", "--feedback", "class/p").err())
                .contains("among the submissions");
        assertThat(grade("--program", "sh class/ann.sh", "--html", "class/ann.sh")
                        .err())
                .contains("would overwrite");
        assertThat(grade("--submissions", "class", "--feedback", "p").code()).isZero();
        assertThat(tree.root().resolve("p").toFile().list())
                .extracting(name -> name.toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates()
                .hasSize(4)
                .contains("index.html");
    }

    @Test
    void aScoredCaseThatTheStatementLeavesOpenIsNamed() throws Exception {
        tree.with("t/open.in", ONE_MISS).with("t/settled.in", "3 1 place 1 1 0 0 H");

        assertThat(grade("--program", "true").err())
                .contains("leaves 1 scored case open", "open (the attacked player has no ships)");
    }
}
