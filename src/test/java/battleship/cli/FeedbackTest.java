package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FeedbackTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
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
