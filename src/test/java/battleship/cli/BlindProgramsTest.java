package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs in a beginner's style, which a model wrote without seeing the findings. Their faults.yaml is model-labelled. */
class BlindProgramsTest extends InProcess {
    /** The first three of each format, since each takes some hundred runs. Each known mistake that is listed is one of that program's labels. */
    @ParameterizedTest
    @CsvSource({
        "solo, 01 column-10-as-1 02 hit-before-sunk ",
        "sonar, 01 manhattan-distance 01 no-blank-line 02 header-one-space 03 hit-cell-erased ",
        "duel, 01 refused-ship-left-behind 03 shared-board "
    })
    void eachGetsAFindingAndJustTheMistakesThatItHas(String format, String mistakes) throws Exception {
        needs("python3");
        battleship("generate", "--seed", "1", "--format", format, "--count", "28", "--out", "t");
        for (int number = 1; number <= 3; number++) {
            String file = "%02d.py".formatted(number);
            tree.with(
                    "class/" + file,
                    Files.readString(PROJECT.resolve("src/test/resources/blind/" + format + "/" + file)));
        }

        Finished grade = grade("--submissions", "class");

        assertThat(grade.out()).contains("Failing students with no finding: 0");
        List<String> named = new ArrayList<>();
        for (JsonNode student : json("r.json").at("/summary/submissions")) {
            student.findValuesAsText("code")
                    .forEach(code -> named.add(student.get("name").asText() + " " + code));
        }
        assertThat(String.join(" ", named)).isEqualTo(mistakes);
    }
}
