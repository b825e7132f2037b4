package battleship.program.build;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.language.ProgrammingLanguage;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintsTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void aCommandChangesWithAnyFileBesideItButWhatTheGradingWrites() throws IOException {
        tree.with("main.sh", "cat data/.words").with("data/.words", "Hit");
        String before = ofCommand();

        tree.with("report.json", "{}");
        assertThat(ofCommand()).isEqualTo(before);

        tree.with("data/.words", "Hat");
        assertThat(ofCommand()).isNotEqualTo(before);
    }

    @Test
    void aSubmissionChangesWhenALibraryIsInstalledForItsTool() throws IOException {
        tree.withEmpty("venv/bin/python3", "ann/main");
        String before = ofSubmission();

        tree.withEmpty("venv/lib/python3/site-packages/numpy/__init__.py");

        assertThat(ofSubmission()).isNotEqualTo(before);
    }

    private String ofCommand() throws IOException {
        return new Fingerprints(List.of(tree.path("report.json"))).of(ShellCommand.parse("sh " + tree.path("main.sh")));
    }

    private String ofSubmission() throws IOException {
        BuildPlan plan = BuildPlan.ofFile(ProgrammingLanguage.EXECUTABLE, "main");
        return new Fingerprints(List.of())
                .of(
                        new SourceFiles("ann", "ann", tree.path("ann"), List.of("main"), plan),
                        List.of(tree.path("venv/bin/python3")));
    }
}
