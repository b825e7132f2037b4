package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.registry.Formats;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the interface to transcripts of release 7660367. A later release may add to them, and change nothing.
 *
 * <p>A step is a shell command, its stdout and its exit code. After {@code $} the output must be the same; after
 * {@code ~} it must have these lines in this order; after a brace it is JSON that must have these fields, where
 * {@code "<number>"} stands for any value of that type.
 */
class CompatibilityIT extends EndToEnd {
    private static final Pattern STEP = Pattern.compile("(?ms)^([$~{]) (.*?)\n(.*?)^\\[exit (\\d+)]$");

    @ParameterizedTest
    @ValueSource(strings = {"commands", "run", "generate", "grade", "load"})
    void theReleasedTranscriptStillHolds(String name) throws Exception {
        needs("python3");
        String transcript = Files.readString(PROJECT.resolve("src/test/resources/compatibility/" + name + ".txt"));
        List<MatchResult> steps = STEP.matcher(transcript).results().toList();
        assertThat(steps).isNotEmpty();
        // The transcripts name this program by the path that it had in that release.
        tree.with("release/docs/duel.py", Files.readString(PROJECT.resolve("examples/duel.py")));
        String variables = "export LC_ALL=C; PROJECT=$PWD/release; INPUTS='%s/inputs'; ".formatted(PROJECT);
        for (MatchResult step : steps) {
            String command = step.group(2);
            String recorded = step.group(3);
            Finished run = shell(variables + command);
            assertThat(run.code()).as("%s%n%s", command, run.err()).isEqualTo(Integer.parseInt(step.group(4)));
            switch (step.group(1)) {
                case "$" -> assertThat(run.out()).as(command).isEqualTo(recorded);
                case "~" ->
                    assertThat(run.out().lines())
                            .as(command)
                            .containsSubsequence(recorded.lines().toList());
                default ->
                    assertHolds(
                            new ObjectMapper().readTree(recorded),
                            new ObjectMapper().readTree(run.out()),
                            command + ": ");
            }
        }
    }

    @Test
    void theReleasedMistakeCodesRemain() {
        assertThat(Formats.ALL.stream()
                        .flatMap(format -> format.mistakes().stream().map(mistake -> mistake.code())))
                .contains("""
                        repeat-is-damage repeat-is-miss no-full-stops prompts-without-line-end every-hit-sinks
                        hit-before-sunk destroyer-submarine-swapped destroyer-submarine-one-counter column-10-as-1
                        swapped-directions header-one-space no-blank-line column-10-too-far hit-cell-erased phantom-at-a1
                        ring-side-missed ring-cut-at-edge manhattan-distance euclidean-distance first-cell-only
                        attacks-own-board wrong-winner last-cell-refused overhang-allowed refused-ship-left-behind
                        overlap-first-cell-only shared-board any-sinking-wins""".split("\\s", -1));
    }

    private static void assertHolds(JsonNode recorded, JsonNode actual, String where) {
        if (recorded.asText().matches("<\\w+>")) {
            assertThat("<" + actual.getNodeType().name().toLowerCase(Locale.ROOT) + ">")
                    .as(where)
                    .isEqualTo(recorded.asText());
        } else if (recorded.isValueNode()) {
            assertThat(actual).as(where).isEqualTo(recorded);
        } else {
            assertThat(actual.getNodeType()).as(where).isEqualTo(recorded.getNodeType());
            recorded.properties()
                    .forEach(field ->
                            assertHolds(field.getValue(), actual.path(field.getKey()), where + "/" + field.getKey()));
            for (int i = 0; recorded.isArray() && i < recorded.size(); i++) {
                assertHolds(recorded.get(i), actual.path(i), where + "/" + i);
            }
        }
    }
}
