package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class ClassTest extends InProcess {

    @Test
    void aCommandMayBeAPipelineThatNamesAFile() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("class/tested/game.sh", RIGHT);

        assertThat(grade("--program", "sh class/tested/game.sh|cat;true").code())
                .isZero();
    }

    @Test
    void namesAndOutputStayTextEverywhere() throws Exception {
        tree.with("t/@<a>&.in", ONE_MISS);
        student("=SUM(1,2)", "printf '\\033[2J]]><x>\\000\\357\\277\\277\\n'");
        student("esc\u001B[2J", "printf '\\033[2J\\007' >&2; exit 1");

        Finished grade = grade("--submissions", "class", "--csv", "r.csv", "--junit", "r.xml", "--verbose");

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
}
