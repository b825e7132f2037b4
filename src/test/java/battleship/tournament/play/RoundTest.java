package battleship.tournament.play;

import static battleship.support.Bots.forfeits;
import static battleship.support.Bots.forfeitsOf;
import static battleship.support.Bots.standingOf;
import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.game.rules.Cell;
import battleship.support.AllFleets;
import battleship.support.Bots;
import battleship.support.Tree;
import battleship.tournament.TournamentResult;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import battleship.tournament.coach.BotFinding;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a bot may do, and what costs it a game. Each bot plays three, so one forfeit shows that the next game was played. */
class RoundTest {
    private Tree tree;
    private Bots bots;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        bots = new Bots(tree);
    }

    @Test
    void theRefereeSaysJustWhatTheProtocolHas() throws IOException {
        tree.with(
                "class/spy.sh",
                Bots.sweeper("echo $word $number $rest >> " + tree.path("log"))
                                .replace("number _", "number rest")
                                .replace("game=0", "game=0; : > " + tree.path("log"))
                        + "echo end >> " + tree.path("log"));

        PlayedGame game = standingOf("spy", bots.in("off").games(1).jobs(1).play())
                .bot()
                .bestGame()
                .orElseThrow()
                .game();

        Set<Cell> tried = new HashSet<>();
        StringBuilder due = new StringBuilder("game 5 3 2\n");
        for (int cell = 0; !game.fleet().stream().allMatch(ship -> tried.containsAll(ship.cells())); cell++) {
            tried.add(Bots.RULES.cell(cell));
            Shot shot = AllFleets.shot(cell, tried, game.fleet(), Bots.RULES);
            due.append("shoot\n")
                    .append(!shot.hit() ? "miss" : shot.sunk() == 0 ? "hit" : "sunk " + shot.sunk())
                    .append('\n');
        }
        assertThat(tree.read("log")).isEqualTo(due + "over\nend\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void whateverABotDoesCostsItOneGameWithItsCause(String sandbox) throws IOException {
        String marked = "600." + Math.abs(UUID.randomUUID().hashCode() / 2);
        TournamentResult result = bots.in(sandbox)
                .jobs(6)
                .within(Duration.ofMillis(400))
                .with("plain", "")
                .with("untidy", "[ $word = shoot ] && printf '\\r\\n \\t' && echo noise >&2")
                .with("leaves", "[ $word = over ] && exit 0")
                .inItsSecondGame("crashes", "echo oops >&2; exit 3")
                .inItsSecondGame("quits", "exit 0")
                .inItsSecondGame("loops", "while :; do :; done")
                .inItsSecondGame("sleeps", "sleep %1$s & (setsid sleep %1$s &); sleep %1$s".formatted(marked))
                .inItsSecondGame("waits", "continue")
                .inItsSecondGame("mumbles", "printf A3; continue")
                .inItsSecondGame("talks", "echo 'I say A3'")
                .inItsSecondGame("strays", "echo F1")
                .inItsSecondGame("floods", "exec yes ''")
                .inItsSecondGame("rambles", "exec cat /dev/zero")
                .play();

        assertThat(forfeits(result))
                .containsOnly(
                        entry("plain", ""),
                        entry("untidy", ""),
                        entry("leaves", ""),
                        entry("crashes", "1 crash"),
                        entry("quits", "1 early-exit"),
                        entry("loops", "1 time-limit"),
                        entry("sleeps", "1 stall"),
                        entry("waits", "1 no-answer"),
                        entry("mumbles", "1 unended-line"),
                        entry("talks", "1 unreadable-answer"),
                        entry("strays", "1 off-the-board"),
                        entry("floods", "1 output-limit"),
                        entry("rambles", "1 unreadable-answer"));
        assertThat(standingOf("leaves", result).rank())
                .isEqualTo(standingOf("plain", result).rank());
        assertThat(standingOf("quits", result).bot().shots().distribution().get(Bots.RULES.cells()))
                .isPositive();
        BotFinding crash = forfeitsOf("crashes", result).get(0);
        assertThat(crash.text()).isEqualTo("It forfeits 1 of 3 games, as it ends with exit code 3. That is game 2.");
        assertThat(crash.dialogue()).contains("bot:     A2").endsWith("referee: shoot");
        assertThat(crash.log()).containsExactly("oops");
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith(marked));
    }

    @Test
    void theLimitOfTimeHoldsForEachGameAndNotForTheRound() throws IOException {
        needs("python3");
        String thinks = """
            import sys, time
            for line in sys.stdin:
                if line.startswith("game"):
                    shot, until = 0, time.process_time() + %s
                    while time.process_time() < until: pass
                    time.sleep(0.2)
                elif line.startswith("shoot"):
                    print("ABCDE"[shot // 5] + str(shot %% 5 + 1), flush=True)
                    shot += 1
            """;
        tree.with("class/steady.py", thinks.formatted("0.12"))
                .with("class/slow.py", thinks.formatted("0.5 * ('shot' in vars())"));

        assertThat(forfeits(bots.within(Duration.ofMillis(400)).games(6).play()))
                .containsOnly(entry("steady", ""), entry("slow", "3 time-limit"));
    }

    @Test
    void aBriefPeakOfMemoryCostsTheGameInWhichItCame() throws IOException {
        needs("python3");
        tree.with("class/ann.py", """
            import sys
            games = 0
            for line in sys.stdin:
                if line.startswith("game"):
                    shot, games = 0, games + 1
                    len(b"x" * (games == 2) * (66 << 20))
                elif line.startswith("shoot"):
                    print("ABCDE"[shot // 5] + str(shot % 5 + 1), flush=True)
                    shot += 1
            """);

        assertThat(forfeits(bots.withMemory(64 << 20).games(8).play())).containsOnly(entry("ann", "4 memory-limit"));
    }

    @Test
    void aBotThatWaitsInAnEventLoopIsNotSaidToSleep() throws IOException {
        needs("node");
        tree.with("class/waits.js", "process.stdin.on('data', () => {});\n")
                .with(
                        "class/sleeps.js",
                        "process.stdin.on('data', () => setTimeout(() => console.log('A1'), 60000));\n");

        assertThat(forfeits(bots.within(Duration.ofMillis(400)).games(1).play()))
                .containsOnly(entry("waits", "1 no-answer"), entry("sleeps", "1 stall"));
    }

    @Test
    void aBotThatNeverReadsFillsOnlyItsOwnPipe() throws IOException {
        tree.with("class/deaf.sh", "#!/bin/sh\nexec yes A1\n");

        TournamentResult result = bots.by(new GameRules(10, List.of(2), true))
                .within(Duration.ofMillis(300))
                .games(70)
                .play();

        assertThat(forfeits(result)).containsOnly(entry("deaf", "1 unread-input"));
        assertThat(standingOf("deaf", result).bot().shots().mean()).isEqualTo(100);
    }

    @Test
    void aBotThatDoesNotFlushIsToldHowInItsLanguageAndIsNotStartedAThousandTimes() throws IOException {
        needs("python3", "gcc");
        tree.with("class/ann.py", "import sys\nfor line in sys.stdin:\n    print('A1')\n")
                .with(
                        "class/bo.c",
                        "#include <stdio.h>\nint main() { char s[99]; while (scanf(\"%s\", s) == 1) puts(\"A1\"); }");

        TournamentResult result = bots.games(1000).play();

        assertThat(forfeits(result)).containsOnly(entry("ann", "1000 no-answer"), entry("bo", "1000 no-answer"));
        assertThat(forfeitsOf("ann", result).get(0).text()).contains("10 trial games", "`print(answer, flush=True)`");
        assertThat(forfeitsOf("bo", result).get(0).text()).contains("fflush(stdout)");
    }

    @Test
    void afterSoManyTimeOutsTheRestOfTheRoundIsSkipped() throws IOException {
        assertThat(forfeits(bots.inItsSecondGame("waits", "continue")
                        .mostTimeOuts(2)
                        .games(103)
                        .play()))
                .containsOnly(entry("waits", "96 skipped, 3 no-answer"));
    }

    @Test
    void aBotThatIsKilledFromOutsideForfeitsNothing() throws IOException {
        bots.inItsSecondGame("victim", "mkdir " + tree.path("once") + " && kill -KILL $$");

        assertThat(forfeits(bots.in("off").play())).containsOnly(entry("victim", ""));
        assertThat(tree.path("once")).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a3 V          | the ship of length 2 at `A3 vertical` crosses the ship of length 3 at `A1 horizontal` on A3
            E5 horizontal | the ship of length 2 at `E5 horizontal` does not lie within A1 to E5
            B4, h         | the ship of length 2 at `B4 horizontal` touches the ship of length 3 at `A1 horizontal`
            C1 across     | it prints `C1 across` where a cell and a direction
            """)
    void anIllegalFleetIsExplained(String answer, String reason) throws IOException {
        bots.with("ann", "[ $word$number = place2 ] && echo '" + answer + "'");

        TournamentResult result = bots.by(new GameRules(5, List.of(3, 2), false))
                .headToHead()
                .games(1)
                .play();

        assertThat(forfeitsOf("ann", result))
                .singleElement()
                .extracting(BotFinding::text)
                .asString()
                .contains("1 of 1 fleet", reason);
    }
}
