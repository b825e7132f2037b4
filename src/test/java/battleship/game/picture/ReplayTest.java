package battleship.game.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.CaseReader;
import battleship.game.format.registry.Formats;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.support.Cases;
import battleship.support.NaiveModel;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        solo/shortest-game         |  1 |  1 | the carrier is placed first, and its prompt is a line of its own
        solo/shortest-game         |  3 |  2 | the destroyer is placed next, and its prompt is a line of its own
        solo/shortest-game         |  6 |  6 | B2 is on the carrier, which has 4 intact cells left
        solo/shortest-game         | 22 | 22 | F9 is the patrol boat's last intact cell
        solo/shortest-game         | 23 | 22 | the patrol boat was the last ship afloat
        solo/lines-after-the-end   | 24 | 22 | the game ends with this move, and nothing follows its answer
        solo/repeated-hit          |  7 |  7 | E9 was hit before, so it does no new damage; the patrol boat is still afloat
        solo/edges                 |  6 |  6 | no ship lies on B9
        sonar/distances-1-to-5     | 15 | 14 | the nearest ship cell is j5, 3 away
        sonar/hit-cells-still-count| 15 | 14 | the nearest ship cell is f7, 1 away; it was hit, but still counts
        sonar/hits-and-misses      | 13 | 12 | b2 is on the ship from b2 to b6
        duel/player-1-wins         |  3 |  5 | (3, 1) is on a ship of player 2, who has 1 intact cell left
        duel/player-1-wins         |  4 |  6 | player 1 has no ship on (4, 4)
        duel/player-1-wins         |  5 |  7 | (4, 1) is player 2's last intact ship cell
        duel/overhanging-ships     |  1 |  3 | the ship would end on (0, 5), off the board, whose rows and columns run from 0 to 4
        duel/repeated-attack       |  3 |  5 | (0, 0) was hit before, so it counts as a miss
        """)
    void givesTheMoveAndTheReasonInTheGamesWords(String name, int outputLine, int inputLine, String reason)
            throws Exception {
        Explanation explanation = explain(Files.readString(Path.of("inputs", name + ".in")), outputLine);

        assertThat(explanation.inputLine()).isEqualTo(inputLine);
        assertThat(explanation.reason()).isEqualTo(reason);
    }

    @Test
    void drawsTheBoardAtThatMomentWithTheShotMarked() throws BadInputException {
        Explanation explanation = explain("3 5 place 2 3 0 0 H attack 1 2 2 attack 1 0 0 attack 1 0 1 attack 1 0 2", 4);

        assertThat(explanation.board())
                .containsExactly(
                        "Player 2's board",
                        "   0  1  2",
                        "0  X [X] #",
                        "1  .  .  .",
                        "2  .  .  o",
                        "# ship  X hit  o miss  [ ] this move");
    }

    @Test
    void drawsOnlyThePartOfALargeBoardAroundTheMove() throws BadInputException {
        Explanation explanation = explain("10000 1 attack 2 5000 9999", 1);

        assertThat(explanation.board()).hasSize(15).anyMatch(row -> row.matches("5000 .*\\[o]"));
    }

    @Property(seed = "1", tries = 500)
    void anyLineOfAnyCaseIsExplainedByTheMoveOnTheLineNamed(
            @ForAll("any") String input, @ForAll @IntRange(max = 1000) int line) throws BadInputException {
        int lines = (int) NaiveModel.answer(input).lines().count();
        if (lines > 0) {
            Explanation explanation = explain(input, 1 + line % (lines + 1));

            assertThat(explanation.move()).isEqualTo(input.lines().toList().get(explanation.inputLine() - 1));
        }
    }

    @Provide
    Arbitrary<String> any() {
        return Cases.any();
    }

    private static Explanation explain(String input, int outputLine) throws BadInputException {
        Input bytes = Input.stored(new ByteArrayInputStream(input.getBytes(UTF_8)));
        return Replay.explain(new CaseReader(bytes, Formats.ALL), outputLine).orElseThrow();
    }
}
