package battleship.cli;

import static battleship.support.Archives.zip;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FeedbackTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void aPageKeepsItsNameWhenANamesakeJoins() throws Exception {
        tree.with("class/ann.sh", RIGHT);
        grade("--submissions", "class", "--feedback", "p");
        tree.with("class/ann/other.sh", WRONG).with("class/Ann.zip", zip("third.sh", WRONG));

        grade("--submissions", "class", "--feedback", "p");

        assertThat(tree.files("p")).hasSize(3);
        assertThat(tree.read("p/ann.html"))
                .containsPattern("Made on \\d{4}-\\d\\d-\\d\\d at \\d\\d:\\d\\d.*ann\\.sh")
                .doesNotContain("other.sh", "third.sh");
    }

    @Test
    void aPlatformsNamesakesAreKeptApartByTheirIds() throws Exception {
        tree.with("class/liwei_11_1_a.sh", RIGHT);
        grade("--submissions", "class", "--feedback", "p");
        tree.with("class/liwei_10_2_a.sh", WRONG);

        grade("--submissions", "class", "--feedback", "p");

        assertThat(tree.files("p")).containsExactly("liwei_10.html", "liwei_11.html");
    }

    @Test
    void stalePagesAndClassWideReportsAreNamedAndKept() throws Exception {
        tree.with("class/ann.sh", RIGHT).with("p/gone.html", "an earlier page");

        Finished grade = grade("--submissions", "class", "--feedback", "p", "--html", "p/all.html");

        assertThat(grade.err())
                .contains(
                        "p/all.html: warning: shows the whole class", "1 page that this run did not write: gone.html");
        assertThat(tree.files("p")).containsExactly("all.html", "ann.html", "gone.html");
    }
}
