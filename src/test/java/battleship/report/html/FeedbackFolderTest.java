package battleship.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.submission.Student;
import battleship.support.Downloads;
import battleship.support.Results;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedbackFolderTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void aPageKeepsItsNameWhenANamesakeJoins() throws IOException {
        writePagesWith("ann.sh");
        writePagesWith("ann/other.sh", "Ann.zip");

        assertThat(tree.files("pages")).hasSize(3);
        assertThat(tree.read("pages/ann.html"))
                .containsPattern("Made on \\d{4}-\\d\\d-\\d\\d at \\d\\d:\\d\\d.* from ann\\.sh\\.")
                .doesNotContain("Ann.zip");
    }

    @Test
    void aPlatformsNamesakesAreKeptApartByTheirIds() throws IOException {
        writePagesWith("liwei_11_1_a.sh");
        writePagesWith("liwei_10_2_a.sh");

        assertThat(tree.files("pages")).containsExactly("liwei_10.html", "liwei_11.html");
    }

    /** Adds these files to the class first. */
    private void writePagesWith(String... files) throws IOException {
        Stream.of(files).forEach(file -> tree.withEmpty("class/" + file));
        List<Student> students = Downloads.at(tree, "class").students();
        Results.reportVerdicts(
                students,
                Collections.nCopies(students.size(), "AC"),
                DiagnosedClass.feedback(tree.path("pages"), students));
    }
}
