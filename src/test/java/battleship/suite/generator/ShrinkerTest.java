package battleship.suite.generator;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ShrinkerTest {
    private static final Format DUEL = Formats.named("duel").orElseThrow();

    @Property(seed = "1", tries = 40)
    void endsOnAValidCaseThatStillFailsAndHasNoMoveToSpare(
            @ForAll @IntRange(min = 60, max = 1000) int index, @ForAll @IntRange(min = 1, max = 3) int hits)
            throws IOException {
        GameRecord game = new TestCaseGenerator(DUEL, 1, false).game(index);
        Predicate<GameRecord> fails = candidate -> candidate.outcomes().stream()
                        .filter(Outcome.Hit.class::isInstance)
                        .count()
                >= hits;
        Assume.that(fails.test(game));

        GameRecord smallest = new Shrinker(false, candidates -> {
                    assertThat(candidates)
                            .allMatch(candidate -> DUEL.validator().allows(candidate, false));
                    return candidates.stream().filter(fails).findFirst();
                })
                .shrink(game);

        assertThat(smallest).matches(fails);
        for (int spare = 0; spare < smallest.moves().size(); spare++) {
            List<Move> fewer = new ArrayList<>(smallest.moves());
            fewer.remove(spare);
            assertThat(fails.test(smallest.with(fewer)) && DUEL.validator().allows(smallest.with(fewer), false))
                    .isFalse();
        }
    }
}
