package battleship.grade.diagnosis.proof;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.GameRecord;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.finding.Sentences;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.diagnosis.proof.FaultyProgram.Fault;
import battleship.grade.diagnosis.proof.FaultyProgram.Line;
import battleship.grade.diagnosis.proof.FaultyProgram.Output;
import battleship.suite.generator.TestCaseGenerator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every witness of every finding against what a program that we made really did. */
class TruthTest {
    static LongStream seeds() {
        // With these, answers fit a mistake by chance, and a win's words mostly stand where a hit is due.
        return LongStream.concat(
                LongStream.of(2161, 4508), LongStream.range(Long.getLong("first", 0), Long.getLong("programs", 150)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyFindingIsTrueAndVerified(long seed) {
        FaultyProgram program = new FaultyProgram(seed);
        List<GameRecord> games = new TestCaseGenerator(program.format, seed, false)
                .games()
                .skip(seed % 40)
                .limit(List.of(2, 8, 20).get((int) (seed % 3)))
                .toList();

        List<Run> runs = program.simulated().runs(games);
        List<Proof> proofs = program.simulated().proofsIn(runs);

        for (Proof proof : proofs) {
            assertThat(proof.witnesses().stream().allMatch(witness -> isTrue(proof, witness, program, runs)))
                    .as(() -> program + ": " + new Sentences(proof, runs).text())
                    .isTrue();
        }
        if (games.stream()
                .anyMatch(game ->
                        !program.on(game).crashed() && !program.on(game).text().equals(game.answer(Language.EN)))) {
            assertThat(proofs).as("%s", program).isNotEmpty();
        }
    }

    private static boolean isTrue(Proof proof, Witness witness, FaultyProgram program, List<Run> runs) {
        Claim claim = proof.claim();
        Output output = program.on(witness.run().game);
        Line line = witness.start() < 0 ? null : output.at(witness.start());
        AnswerLine due = witness.due();
        if (claim instanceof Claim.KnownMistake known) {
            return program.has(Fault.KNOWN_MISTAKE) && known.mistake().equals(program.mistake);
        } else if (claim instanceof Claim.WrongAnswers wrong) {
            return isWrong(
                    wrong,
                    line,
                    due,
                    output,
                    witness.pairing().sides().due,
                    new Sentences(proof, runs).text().contains("first answer that differs"));
        } else if (claim instanceof Claim.Missing missing) {
            return output.lines().stream()
                    .noneMatch(other -> due.equals(other.meant())
                            && (missing.isSilent() || other.text().contains(witness.expected())));
        } else if (claim instanceof Claim.OwnWording || claim instanceof Claim.SharedLine) {
            return line.meant() == null
                    ? output.lines().stream().noneMatch(other -> due.equals(other.meant()))
                    : line.meant().move() == due.move()
                            || line.meant().statement().equals(due.statement());
        } else if (claim instanceof Claim.ExtraText || claim instanceof Claim.TextBesideAnAnswer) {
            return line.meant() == null
                    || witness.printed().equals("Your shot: ")
                    || output.lines().stream()
                                    .filter(other -> other.meant() != null
                                            && other.meant().move()
                                                    == line.meant().move())
                                    .count()
                            > 1;
        } else if (claim instanceof Claim.Miswritten slip) {
            return slip.slip() == Claim.Slip.LETTER_CASE && program.has(Fault.CAPITALS);
        } else if (claim instanceof Claim.NoOutput) {
            return output.lines().isEmpty();
        } else if (claim instanceof Claim.NoAnswer) {
            return output.lines().stream()
                    .noneMatch(other -> other.meant() != null
                            && other.meant().statement().kind().isAnswer()
                            && other.text()
                                    .equalsIgnoreCase(
                                            witness.run().textOf(other.meant().statement())));
        } else if (claim instanceof Claim.KattisAccepts) {
            return output.text().equalsIgnoreCase(witness.run().game.answer(Language.EN));
        }
        return claim instanceof Claim.FirstDifference && !witness.printed().equals(witness.expected());
    }

    private static boolean isWrong(
            Claim.WrongAnswers claim,
            Line line,
            AnswerLine due,
            Output output,
            List<AnswerLine> answer,
            boolean isFirstDifference) {
        List<AnswerLine> meant = answersIn(output.lines().stream().map(Line::meant));
        List<AnswerLine> right = answersIn(answer.stream());
        Confusion sort = claim.confusion();
        return switch (sort.sort()) {
            case TOO_FEW -> meant.size() < right.size();
            case TOO_MANY -> meant.size() > right.size();
            case ENDS_EARLY ->
                line.meant().statement().kind() == Statement.Kind.END
                        && meant.stream()
                                .allMatch(one ->
                                        one.move() < right.get(right.size() - 1).move());
            // Its words may have been meant otherwise, but they stand there because some answers are wrong.
            case OTHER_WORDS ->
                line.meant() != null
                        && !meant.equals(right)
                        && (isFirstDifference || line.meant().move() == due.move());
            default ->
                line.meant() != null
                        && !line.meant().statement().equals(due.statement())
                        && (sort.sort() != Confusion.Sort.OTHER_KIND
                                || sort.said() == line.meant().statement().kind()
                                || (sort.said().isOnShip()
                                        && line.meant().statement().kind().isOnShip()))
                        && (isFirstDifference || line.meant().move() == due.move());
        };
    }

    private static List<AnswerLine> answersIn(Stream<AnswerLine> lines) {
        return lines.filter(line -> line != null && line.statement().kind().isAnswer())
                .toList();
    }
}
