package battleship.grade.diagnosis;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs in a beginner's style, which a model wrote without seeing the findings. Their faults.yaml is model-labelled. */
class BlindProgramsTest {
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
    }

    /** The first three of each format, since each takes some hundred runs. Each known mistake that is listed is one of that program's labels. */
    @ParameterizedTest
    @CsvSource({
        "solo, 01 column-10-as-1 02 hit-before-sunk ",
        "sonar, 01 manhattan-distance 01 no-blank-line 02 header-one-space 03 hit-cell-erased ",
        "duel, 01 refused-ship-left-behind 03 shared-board "
    })
    void eachGetsAFindingAndJustTheMistakesThatItHas(String format, String mistakes) throws Exception {
        needs("python3");
        grading.onGenerated(format, 28);
        for (int number = 1; number <= 3; number++) {
            String file = "%02d.py".formatted(number);
            tree.with("class/" + file, Files.readString(Path.of("src/test/resources/blind/" + format + "/" + file)));
        }

        Graded graded = grading.run();

        assertThat(graded.submissions()).allMatch(one -> !one.findings().isEmpty());
        assertThat(graded.submissions().stream()
                        .flatMap(one -> one.findings().stream()
                                .flatMap(finding -> Stream.ofNullable(finding.mistake()))
                                .map(mistake -> one.student().name() + " " + mistake.code()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(mistakes);
    }
}
