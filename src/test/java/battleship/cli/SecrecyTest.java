package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyTest extends InProcess {
    private static final String SECRET = "987\n1\nattack 1 654 321\n";

    @ParameterizedTest
    @ValueSource(strings = {"t", "t/data/secret/deep", "link"})
    void aCaseIsSecretHoweverItsPathIsTyped(String path) throws Exception {
        tree.with("t/data/secret/deep/1.in", ONE_MISS).withLink("link", "t/data/secret/deep");

        battleship("grade", path, "--program", "echo Miss", "--gradescope", "g.json");

        assertThat(json("g.json").findValuesAsText("visibility")).containsExactly("after_published");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Secret/deep", "Secret/deep/1.in", "link", "linked", "Secret/deep.zip", "link.zip"})
    void aCaseUnderAnyFolderNamedSecretIsSecret(String path) throws Exception {
        tree.with("Secret/deep/1.in", ONE_MISS)
                .withZip("Secret/deep.zip", "1.in", ONE_MISS)
                .withLink("link", "Secret/deep")
                .withLink("link.zip", "Secret/deep.zip")
                .withLink("linked/1.in", "../Secret/deep/1.in");

        battleship("grade", path, "--program", "echo Miss", "--gradescope", "g.json");

        assertThat(json("g.json").findValuesAsText("name")).containsExactly("secret case 1");
    }

    @Test
    void jutgeShowsOnlyItsPublicCases() throws Exception {
        for (String name : List.of("big", "public-1", "sample-1")) {
            tree.with("t/" + name + ".inp", ONE_MISS).with("t/" + name + ".cor", MISS);
        }

        grade("--program", "echo Miss", "--gradescope", "g.json");

        assertThat(json("g.json").findValuesAsText("visibility"))
                .containsExactly("after_published", "visible", "visible");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat",
                "cat >&2; exit 1",
                "echo \"KeyError\\n  File \\\"$(xargs)\\\", line 1\" >&2; exit 1",
                "if grep -q 654; then echo Hit; else echo Miss; fi"
            })
    void nothingForStudentsShowsASecretCase(String script) throws Exception {
        tree.with("t/data/sample/1.in", ONE_MISS).with("t/data/secret/zebra.in", SECRET);
        student("ann", script);

        grade("--submissions", "class", "--gradescope", "open.json", "--feedback", "open", "--no-hide-secret");
        grade("--submissions", "class", "--gradescope", "g.json", "--feedback", "pages", "--html", "class.html");

        for (String whole : List.of("open.json", "open/ann.html", "r.json", "class.html")) {
            assertThat(tree.read(whole)).contains("zebra");
        }
        assertThat(List.of(tree.read("pages/ann.html"), tree.read("g.json")))
                .allMatch(text -> text.contains("secret case 1"));
        for (String shown : List.of(
                tree.read("pages/ann.html"),
                tree.read("g.json"),
                json("open.json").path("output").asText())) {
            assertThat(shown).doesNotContain("zebra").doesNotContainPattern("654\\W+321");
        }
    }

    @Test
    void theTeachersFindingsDrawOnSecretCasesAndTheStudentsQuoteNone() throws Exception {
        needs("python3");
        battleship("generate", "--seed", "1", "--format", "duel", "--layout", "kattis", "--count", "20", "--out", "t");

        grade(
                "--program",
                PROJECT.resolve("examples/duel.py").toString(),
                "--gradescope",
                "g.json",
                "--feedback",
                "pages",
                "--time-limit",
                "20s");

        assertThat(each("mistake")).containsValue("overlap-first-cell-only");
        assertThat(tree.read("pages/duel.html")).doesNotContainPattern("0(0[2-9]|1\\d|20)-[a-z]");
        assertThat(json("g.json").get("output").asText()).contains("overlap");
    }

    @Test
    void hidingNothingIsWarnedOf() throws Exception {
        tree.with("t/1.in", ONE_MISS);

        assertThat(grade("--program", "echo Miss", "--hide-secret").err()).contains("--hide-secret hides nothing");
    }
}
