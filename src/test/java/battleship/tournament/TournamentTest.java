package battleship.tournament;

import static battleship.support.Bots.forfeits;
import static battleship.support.Bots.standingOf;
import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.grade.verdict.Verdict;
import battleship.io.text.PackedRecord;
import battleship.program.cache.Cache;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.scheduler.RunOutcome;
import battleship.report.file.TournamentJson;
import battleship.suite.score.Score;
import battleship.support.Bots;
import battleship.support.Tree;
import battleship.tournament.board.Seed;
import battleship.tournament.play.Forfeit;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.play.Round;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Matches;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentTest {
    /** It shoots from the other end in two games of three, and so depends on what its process has played before. */
    private static final String REMEMBERS =
            "if [ $word = shoot ] && [ $((game % 3)) != 0 ]; then row $(((25 - shot) / 5)); echo $row$(((25 - shot) % 5 + 1)); continue; fi";

    private Tree tree;
    private Bots bots;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        bots = new Bots(tree);
    }

    @Test
    void theResultsAreTheSameForAnyJobsAndOnABusyMachine() throws IOException {
        bots.with("ann", "")
                .with("bo", REMEMBERS)
                .within(Duration.ofSeconds(1))
                .headToHead()
                .games(110);
        String alone = json(bots.jobs(1).play());
        List<Process> loops = new ArrayList<>();
        try {
            while (loops.size() < 8) {
                loops.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            assertThat(json(bots.jobs(5).play())).isEqualTo(alone).doesNotContain("\"forfeit\"");
        } finally {
            loops.forEach(Process::destroyForcibly);
        }
    }

    /** Ann's fleet ends in C2, which a sweep reaches with shot 12. Bo's ends in E2, with shot 22. Cy has no fleet in every other game. */
    @Test
    void aMatchIsWonByFewerShotsAndLostWithoutAFleet() throws IOException {
        TournamentResult result = bots.with("ann", "")
                .with("twin", "")
                .with("bo", "[ $word$number = place2 ] && echo E1 h && continue")
                .with("cy", "[ $game$word = 2place ] && echo A5 h && continue")
                .headToHead()
                .games(4)
                .play();
        Function<String, BotResults> bot = name -> standingOf(name, result).bot();

        assertThat(Stream.of("twin", "bo", "cy").map(other -> bot.apply("ann").against(bot.apply(other))))
                .containsExactly(new Matches(0, 4, 0), new Matches(0, 0, 4), new Matches(2, 2, 0));
        assertThat(result.ranking().standings())
                .allMatch(one -> one.matches().wins()
                                + one.matches().draws()
                                + one.matches().losses()
                        == 7 * 4);
        assertThat(forfeits(result)).containsEntry("cy", "2 illegal-fleet").containsEntry("ann", "");
        assertThat(bot.apply("cy").fleetShots().orElseThrow().count()).isEqualTo(2);
        assertThat(bot.apply("bo").ships().byCell().subList(19, 23)).containsExactly(0, 4, 4, 0);
    }

    @Test
    void eachSubmissionGetsItsBestProgramAZeroOrAReview() throws IOException {
        needs("gcc");
        tree.with("class/two/a_bot.sh", Bots.sweeper("[ $word = shoot ] && echo A1 && continue"))
                .with("class/two/b_bot.sh", Bots.sweeper(""))
                .with("class/two/helper.sh", "#!/bin/sh\n")
                .with("class/typo.c", "int main( {")
                .with("class/essay.pdf/essay.pdf", "%PDF");

        TournamentResult result = bots.with("density", "").play().withGoal(Optional.empty());

        assertThat(forfeits(result))
                .containsOnly(
                        entry("two", ""),
                        entry("typo", "3 compile-error"),
                        entry("essay.pdf", "REVIEW"),
                        entry("density (submitted)", ""));
        assertThat(standingOf("two", result).bot().entrant().choice())
                .contains("took b_bot.sh", "helper.sh passes 0 of the first 5 trial games");
        assertThat(result.scoreOf(standingOf("typo", result).bot()).map(Score::percent))
                .hasValue(0.0);
        assertThat(result.scoreOf(result.ranking().unranked().get(0))).isEmpty();
    }

    @Test
    void aFaultOfOursIsNeverAForfeit() throws IOException {
        Forfeit crash = new Forfeit(Forfeit.Cause.CRASH, "crashes", "");
        RunResult run = new RunResult(
                RunResult.End.EXITED,
                0,
                PackedRecord.of(new Round.Games(List.of(PlayedGame.unplayed(crash)))),
                "",
                Usage.NONE);

        assertThat(RoundResult.of(new RunOutcome.Ran(run)).games()).hasSize(1);
        assertThat(Stream.of(
                        new RunOutcome.Failed("the disk is full"),
                        new RunOutcome.NoWorker(),
                        new RunOutcome.Ran(run.withDenied("listing /tmp")),
                        new RunOutcome.Ran(run, "it asks for a later Go")))
                .map(outcome -> Uncheck.apply(RoundResult::of, outcome))
                .allMatch(result -> result.games().isEmpty())
                .map(result -> result.unjudged().verdict())
                .containsExactly(Verdict.JE, Verdict.UNJUDGED, Verdict.JE, Verdict.REVIEW);
    }

    @Test
    void theAssignmentsBotsPlayAndPlaceWithoutAForfeit() throws IOException {
        needs("python3", "g++");
        Pattern.compile("(?ms)^```(python|cpp|java)\n(.*?)^```")
                .matcher(Files.readString(Path.of("docs/bots.md")))
                .results()
                .forEach(block -> tree.with(
                        "class/%1$s.%2$s"
                                .formatted(block.group(1), block.group(1).replace("python", "py")),
                        block.group(2)));

        TournamentResult result = bots.headToHead().games(2).play();

        assertThat(forfeits(result)).containsOnly(entry("python", ""), entry("cpp", ""), entry("java", ""));
        assertThat(result.students().stream().map(bot -> bot.shots().mean()).distinct())
                .hasSize(1);
    }

    @Test
    void aDrawnSeedIsKeptUntilItsTournamentIsComplete() throws IOException {
        UnfinishedSeed kept = new UnfinishedSeed(new Cache(tree.path("cache"), warning -> {}), List.of("one"));
        List<String> notices = new ArrayList<>();
        Seed first = kept.readOrDraw(notices::add);

        UnfinishedSeed other = new UnfinishedSeed(kept.cache(), List.of("another"));
        assertThat(other.readOrDraw(notices::add)).isNotEqualTo(first);
        other.forget();
        assertThat(kept.readOrDraw(notices::add)).isEqualTo(first);
        kept.forget();
        assertThat(kept.readOrDraw(notices::add)).isNotEqualTo(first);
        assertThat(notices).hasSize(1);
    }

    private static String json(TournamentResult result) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TournamentJson.write(result, out);
        return out.toString(UTF_8);
    }
}
