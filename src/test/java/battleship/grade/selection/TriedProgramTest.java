package battleship.grade.selection;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Verdict;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;

class TriedProgramTest {
    private record Earning(double credit) implements Trial {
        @Override
        public String noun() {
            return "case";
        }

        @Override
        public CompletionStage<Tried> run(SubmittedProgram program) {
            return CompletableFuture.completedFuture(new Tried(credit == 1 ? Verdict.AC : Verdict.WA, credit, 0, true));
        }
    }

    @Test
    void theSameSharesInAnyOrderLoseTheSame() {
        List<Double> shares = Arrays.asList(1.0, 1.0, 0.7, 0.7, 0.7);
        Set<Double> losses = new HashSet<>();
        for (int seed = 0; seed < 50; seed++) {
            Collections.shuffle(shares, new Random(seed));
            TriedProgram program = new TriedProgram(null, null);
            program.tryOn(shares.stream().<Trial>map(Earning::new).toList()).join();
            losses.add(program.losses());
        }

        assertThat(losses).hasSize(1);
    }
}
