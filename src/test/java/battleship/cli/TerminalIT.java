package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Tools;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code run} in a pseudo-terminal, which {@code script} provides. Stderr goes to a file, so that the two can be told apart. */
class TerminalIT extends EndToEnd {
    @Test
    void aWholeGameSurvivesItsTypos() throws Exception {
        List<String> lines = new ArrayList<>(Files.readAllLines(PROJECT.resolve("inputs/solo/edges.in")));
        lines.add(7, "K11");
        lines.add(1, lines.get(0));
        lines.add(1, "C3");
        lines.add(0, "hello");

        Finished game = type("run", String.join("\n", lines) + "\n");

        assertThat(game.code()).isZero();
        assertThat(game.out()).isEqualTo(Files.readString(PROJECT.resolve("outputs/solo/edges.out")));
        assertThat(game.err().lines().filter(line -> line.startsWith("That line was not played")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("found 'hello'"),
                        line -> assertThat(line).contains("it lacks the battleship's orientation"),
                        line -> assertThat(line).contains("overlaps the carrier"),
                        line -> assertThat(line).contains("'K11' is off the board"));
        assertThat(game.err())
                .contains(
                        "For sonar, type", "where the patrol boat (2 cells) starts", "[X]", "Type a cell to shoot at");
    }

    @Test
    void aDuelAsksForItsHeaderAndSaysWhatAnEarlyEndLacks() throws Exception {
        Finished game = type("run --format duel", "0\n3\n2\nplace 1 2 0 0 H\n\u0004");

        assertThat(game.out()).isEqualTo("True\n");
        assertThat(game.err())
                .containsSubsequence(
                        "Type the board size n",
                        "at least 1, found '0'",
                        "Type the number of commands q",
                        "Type command 1 of 2",
                        "Player 1's board",
                        "Type command 2 of 2",
                        "the input ends after 1 command");
        assertThat(game.code()).isEqualTo(2);
    }

    private Finished type(String arguments, String keys) throws Exception {
        Tools.needs("script");
        tree.with("keys", keys);
        Finished session = shell(
                "script --quiet --return --echo never --command '\"$B\" " + arguments + " 2>err' /dev/null < keys");
        return new Finished(session.code(), session.out().replace("\r\n", "\n"), tree.read("err"));
    }
}
