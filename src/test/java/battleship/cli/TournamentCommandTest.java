package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Bots;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentCommandTest extends InProcess {
    @Test
    void everyReportHasTheSameResultsAndTheCacheRepeatsThem() throws Exception {
        tree.with(
                        "e.yaml",
                        "version: 1\nbased_on: solo\nsize: 5\nfleet: [{name: a, length: 3}, {name: b, length: 2}]\n")
                .with("class/ann.sh", Bots.sweeper(""))
                .with("class/=bo.sh", "#!/bin/sh\necho hello\n")
                .with("class/cy/notes.pdf", "%PDF")
                .with("roster.csv", "Name,Bots\nann,\ncy,\n");
        String[] command =
                ("tournament --submissions class --exercise e.yaml --games 120 --seed 5 --goal 12.5 --head-to-head --cache cache"
                                + " --json r.json --csv r.csv --html r.html --feedback pages --gradebook up.csv --roster roster.csv --column Bots --points 10")
                        .split(" ", -1);

        Finished first = battleship(command);

        JsonNode report = json("r.json");
        Map<String, JsonNode> bots = new HashMap<>();
        report.get("bots").forEach(bot -> bots.put(bot.get("name").asText(), bot));
        double random = bots.get("random").get("mean_shots").asDouble();
        double share = (random - bots.get("ann").get("mean_shots").asDouble()) / (random - 12.5);
        assertThat(first.code()).isEqualTo(1);
        assertThat(first.out())
                .contains("seed 5", "a board of 5 by 5 with ships of 3, 2", "cy: REVIEW: found no program");
        assertThat(List.of(report.get("version"), report.get("seed"), report.get("games")))
                .map(JsonNode::asInt)
                .containsExactly(1, 5, 120);
        assertThat(report.get("pairs")).hasSize(15);
        assertThat(bots.get("cy").get("rank").isNull()).isTrue();
        assertThat(bots.get("=bo").get("forfeits").asInt()).isEqualTo(3 * 120);
        assertThat(share).isPositive();
        assertThat(tree.read("up.csv"))
                .isEqualTo("Name,Bots\nann,%s\ncy,\n".formatted(Math.round(1000 * share) / 100.0));
        assertThat(tree.read("r.csv"))
                .contains("6,'=bo,false,25,0,25,360,0,0,600,,0,WA\r\n", ",cy,false,,,,0,,,,,,REVIEW\r\n");
        assertThat(tree.files("pages")).containsExactly("=bo.html", "ann.html", "cy.html");

        Finished again = battleship(command);

        assertThat(again.err()).contains("from the cache, and made 0.");
        assertThat(json("r.json")).isEqualTo(report);
    }

    @Test
    void aBotThatForfeitsNothingGivesZeroAndEachRunDrawsItsSeed() throws Exception {
        tree.with("ann.sh", Bots.sweeper(""));
        Set<JsonNode> seeds = new HashSet<>();

        for (int run = 0; run < 2; run++) {
            assertThat(battleship("tournament --program ann.sh --games 1 --cache .cache --json r.json".split(" ", -1))
                            .code())
                    .isZero();
            seeds.add(json("r.json").get("seed"));
        }

        assertThat(seeds).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --games 5                              | name the bots with --program or --submissions
            --program true --games 100001          | from 1 to 100000
            --program true --goal 96               | --goal must be at least 17
            --program true --goal 16.5             | below 95.39
            --program true --exercise sonar.yaml   | needs an exercise that is based on solo
            --program true --exercise crowded.yaml | too crowded
            --program true --exercise dots.yaml --gradebook up.csv | parity is hardly better than random
            --program true --points 5              | battleship tournament: --roster, --column and --points need --gradebook
            --program true --json sonar.yaml       | not an earlier JSON report of a tournament
            """)
    void badUsageIsRefusedBeforeAnyGame(String flags, String message) throws Exception {
        String ships = IntStream.range(0, 16)
                .mapToObj("{name: s%d, length: 1}"::formatted)
                .collect(Collectors.joining(", "));
        tree.with("sonar.yaml", "version: 1\nbased_on: sonar\n")
                .with("dots.yaml", "version: 1\nbased_on: solo\nfleet: [{name: a, length: 1}, {name: b, length: 1}]\n")
                .with(
                        "crowded.yaml",
                        "version: 1\nbased_on: solo\nsize: 7\nships_may_touch: false\nfleet: [" + ships + "]\n");

        Finished refused = battleship(("tournament " + flags).split(" ", -1));

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains(message);
    }
}
