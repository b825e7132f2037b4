package battleship.tournament.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import battleship.tournament.coach.WastedShots;
import battleship.tournament.play.PlayedGame;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
    private static final GameRules RULES = new GameRules(10, List.of(2), true);

    /** The factors are those of a table of Student's t. */
    @ParameterizedTest
    @CsvSource({"2, 12.706", "3, 4.303", "6, 2.571", "31, 2.042", "1000, 1.962", "100000, 1.960"})
    void theMarginIsStudents(int count, double factor) {
        int[] values = new Random(count).ints(count, 17, 677).toArray();
        Sample sample = new Sample();
        IntStream.of(values).forEach(sample::add);
        double mean = IntStream.of(values).average().orElseThrow();
        double variance = IntStream.of(values)
                        .mapToDouble(value -> Math.pow(value - mean, 2))
                        .sum()
                / (count - 1);

        assertThat(sample.margin().orElseThrow() / Math.sqrt(variance / count)).isCloseTo(factor, within(0.0006));
    }

    @Test
    void botsAreToldApartByTheirDifferencesThoughTheirMarginsOverlap() {
        BotResults ann = bot("ann", 20, 90, 40, 70);
        BotResults bo = bot("bo", 21, 91, 41, 72);
        BotResults cy = bot("cy", 90, 20, 70, 40);
        BotResults dee = bot("dee", 1, 1, 1, 1);
        dee.withhold(new Judgement(Verdict.JE, "the disk is full"));

        Ranking ranking = Ranking.of(List.of(dee, bo, ann, cy));

        assertThat(ranking.standings())
                .extracting(Standing::rank, Standing::bot, Standing::closeTo)
                .containsExactly(tuple(1, ann, List.of(cy)), tuple(1, cy, List.of(ann, bo)), tuple(3, bo, List.of(cy)));
        assertThat(ranking.unranked()).containsExactly(dee);
        assertThat(List.of(ann.shots().median(), bot("one", 9, 3, 4).shots().median()))
                .containsExactly(55.0, 4.0);
    }

    @Test
    void oneGameTellsNoBotsApart() {
        assertThat(Ranking.of(List.of(bot("ann", 20), bot("bo", 90))).standings())
                .allMatch(one ->
                        one.closeTo().size() == 1 && one.bot().shots().margin().isEmpty());
    }

    @ParameterizedTest
    @CsvSource({
        "95, 55, 100, 0",
        "95, 55, 95, 0",
        "95, 55, 85, 25",
        "95, 55, 55.001, 99.9",
        "95, 55, 55, 100",
        "95, 55, 40, 100",
        "60, 70, 65, 100",
        "60, 70, 71, 0"
    })
    void pointsRiseEvenlyToTheGoal(double random, double goal, double mean, double percent) {
        assertThat(new Goal(random, goal).scoreOf(mean).percent()).isEqualTo(percent);
    }

    private static BotResults bot(String name, int... shots) {
        BotResults bot = new BotResults(new Entrant(name, null, ""), RULES, shots.length);
        for (int game = 0; game < shots.length; game++) {
            bot.addGame(
                    game + 1,
                    PlayedGame.of(List.of(), Collections.nCopies(shots[game], new Shot(0, false, 0)), null),
                    new WastedShots(Map.of(), Set.of()));
        }
        return bot;
    }
}
