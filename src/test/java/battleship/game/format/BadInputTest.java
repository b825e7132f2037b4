package battleship.game.format;

import static battleship.support.Played.play;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.registry.Formats;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.io.message.FileMessage;
import battleship.support.Played;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {

    private static final String SOLO_FLEET = "A1 h\nB1 h\nC1 h\nD1 h\nE1 h\n";
    private static final String SOLO_SINKING = "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ""                           | 1: the input is empty
        / /#only a comment           | 1: the input is empty
        K3 vertical                  | 1: 'K3' is off the board; expected a cell from A1 to J10
        A11 vertical                 | 1: 'A11' is off the board
        A0 vertical                  | 1: 'A0' is off the board
        C3 sideways                  | 1: expected the carrier's orientation, horizontal or vertical, found 'sideways'
        A7 h                         | 1: the carrier at A7 runs off the board
        C1 h//A3 v                   | 3: the battleship at A3 overlaps the carrier at C3
        A1 h/B1 h/                   | 2: the input ends here; expected the destroyer's cell
        A1 h/B1 h/C1 h/D1 h/E1 h/J11 | 6: 'J11' is off the board
        A1 h/B1 h/C1 h/D1 h/E1 h/x   | 6: expected a cell from A1 to J10, found 'x'
        a1 6 h                       | 1: expected a length from 2 to 5 for each of 10 ships, found '6'
        a1 1 h                       | 1: expected a length from 2 to 5
        j1 2 v                       | 1: the ship at j1 runs off the board
        b1 3 h/a2 2 v                | 2: the ship at a2 crosses the ship at b1: they overlap at b2
        a1 2 h//a1/a2                | 4: expected a length from 2 to 5 for each of 10 ships, found 'a2'
        0/1                          | 1: expected the board size n, at least 1, found '0'
        5/-1                         | 2: expected the number of commands q, at least 0, found '-1'
        10001/1                      | 1: the board size n is 10001, past the limit of 10,000
        99999999999999999999/1       | 1: the board size n is 99999999999999999999, past the limit
        5/10000001                   | 2: the number of commands q is 10000001, past the limit of 10,000,000
        5/3/attack 1 0 0/            | 3: the input ends after 1 command; expected q = 3
        5/1/attack 3 0 0             | 3: expected the player, 1 or 2, found '3'
        5/1/shoot 1 0 0              | 3: expected a command, place or attack, found 'shoot'
        5/1/attack 1 0               | 3: the input ends here; expected a column number
        5/1/place 1 2 0 0 D          | 3: expected the orientation, H or V, found 'D'
        Dear reader/this is/no/case  | 1: expected a case that starts like 'C3 vertical' (solo) or 'a1 5 h' (sonar)
        """)
    void namesTheLineAndWhatWasExpected(String input, String problem) {
        assertThat(play(input.replace('/', '\n')).problem()).startsWith(problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesWhateverEndsThem(String end) {
        assertThat(play(String.join(end, "5", "", "# note", "1", "oops")).problem())
                .startsWith("5: ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"K3 vertical", "3C vertical", "CC3 vertical", "C 3 vertical", "C3vertical", "vertical C3", "5x"})
    void aMistypedFirstMoveIsNoTitle(String move) {
        Played played = play(move + "\n" + SOLO_FLEET);

        assertThat(played.problem()).startsWith("1: ");
        assertThat(played.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sample Input 1",
                "Input:",
                "Test1",
                "K871 sample",
                "Vertical ships test",
                "Q1: edges",
                "1. Sample"
            })
    void aTitleIsSkippedWithAWarning(String title) {
        Played played = play(title + "\n" + SOLO_FLEET);

        assertThat(played.problem()).isEmpty();
        assertThat(played.warnings()).containsExactly(new FileMessage(1, "skipped the title line '" + title + "'"));
    }

    @Test
    void aLatin1LetterIsPartOfItsToken() {
        assertThat(play("10 1 attack 1 1\u00ba0\n".getBytes(ISO_8859_1)).problem())
                .endsWith("found '1\u00ba0'");
    }

    @Test
    void answersBeforeTheBadLineStand() {
        assertThat(play("5 3 attack 1 0 0 place 1 1 0 0 H \0").text()).isEqualTo("Miss\nTrue\n");
    }

    @Test
    void nothingAfterTheLastSinkingIsRead() {
        Played played = play(SOLO_FLEET + SOLO_SINKING + "Z99 \0");

        assertThat(played.problem()).isEmpty();
        assertThat(played.text()).endsWith("You have sunk my patrol boat.\nThe entire fleet has been sunk.\n");
    }

    @Test
    void commandsPastQGetAWarning() {
        Played played = play("5\n1\nattack 1 0 0\nattack 2 0 0\n");

        assertThat(played.text()).isEqualTo("Miss\n");
        assertThat(played.problem()).isEmpty();
        assertThat(played.warnings()).extracting(FileMessage::line).containsExactly(4);
    }

    @Test
    void numbersTooLargeForAnIntAreOffTheBoard() {
        assertThat(play("5 3 place 2 1 0 0 H attack 1 4294967296 0 place 1 4294967297 0 0 H")
                        .text())
                .isEqualTo("True\nMiss\nFalse\n");
    }

    @Test
    void aBinaryFileIsNamedAsSuch() {
        assertThat(play(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n', 0, 0})
                        .problem())
                .contains("binary file");
    }

    @Test
    void aFieldMayBeAsLongAsTheLimitAndNoLonger() {
        assertThat(play("0".repeat(255) + "5 0").problem()).isEmpty();
        assertThat(play("0".repeat(256) + "5 0").problem()).contains("limit of 256 characters");
    }

    @Test
    void anEndlessCaseMeetsTheLimitOnMoves() throws BadInputException {
        InputStream shots = new InfiniteCircularInputStream("J1\n".getBytes(UTF_8));
        InputStream endless = new SequenceInputStream(new ByteArrayInputStream(SOLO_FLEET.getBytes(UTF_8)), shots);
        CaseReader reader = new CaseReader(Input.stored(endless), Formats.ALL);

        Batch batch = reader.next();
        while (batch.ending() instanceof Ending.More) {
            batch = reader.next();
        }

        assertThat(batch.ending())
                .isEqualTo(new Ending.Rejected(
                        new FileMessage(10_000_001, "the case is past the limit of 10,000,000 moves")));
    }
}
