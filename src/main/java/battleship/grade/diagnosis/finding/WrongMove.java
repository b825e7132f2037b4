package battleship.grade.diagnosis.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.CaseReader;
import battleship.game.format.GameRecord;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.picture.Explanation;
import battleship.game.picture.Replay;
import battleship.game.rules.Cell;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Gap;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.reading.Reading;
import battleship.io.message.Escaper;
import battleship.suite.checker.Checker;
import java.io.ByteArrayInputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first outcome that one output alone proves to be wrong, missing or one too many. */
public final class WrongMove {
    private final Witness witness;
    private final boolean endsEarly;

    private WrongMove(Witness witness, boolean endsEarly) {
        this.witness = witness;
        this.endsEarly = endsEarly;
    }

    /** Takes an output with its {@code reading}, which was to be in this language. */
    public static Optional<WrongMove> in(
            GameRecord game, String output, Reading reading, Language language, @Nullable Crash crash) {
        Run run = new Run("", game, language, Checker.of(ComparingRule.EXACT), output, crash, true);
        Examination seen = Examination.ofOne(new ReadRun(run, reading));
        Pairing pairing = seen.pairings().get(0);
        Stream<Witness> missing = Gap.in(pairing).stream()
                .filter(gap -> gap.texts().isEmpty())
                .flatMap(gap -> gap.lines().stream())
                .filter(line -> pairing.sides().dueAt(line).kind().isAnswerOrEnd())
                .map(line -> Witness.of(pairing, line, Pairing.NONE));
        Stream<Witness> wrong =
                Answer.in(pairing).stream().filter(Answer::isWrong).map(Answer::witness);
        return Stream.concat(missing.limit(1), wrong.limit(1))
                .min(Comparator.comparingInt(one -> lineOf(one)))
                .filter(first -> !output.isBlank())
                .map(first -> new WrongMove(
                        first,
                        reading.pieces().stream().anyMatch(piece -> piece.start() == first.start() && piece.isEnd())
                                && first.move().isPresent()));
    }

    /** What a failure is headed by. */
    public String headline() {
        Run run = witness.run();
        String move = witness.move()
                .map(one -> Sentences.nameOf(one, run.format()).replace("`", "'"))
                .orElse("");
        if (witness.start() == Pairing.NONE) {
            return move.isEmpty() ? "the game's last line is missing" : "no answer to " + move;
        }
        String line = "output line " + run.lineAt(witness.start());
        if (endsEarly) {
            return line + " ends the game before " + move + " is answered";
        }
        return witness.cell() != null
                ? line + " draws the board wrongly"
                : move.isEmpty() ? line + " has an answer too many" : line + " is not the right answer to " + move;
    }

    /** Explains it on a replay of the case. */
    public Optional<Explanation> explain(CaseReader replay) throws BadInputException {
        Run run = witness.run();
        Cell cell = witness.cell();
        AnswerLine line = witness.due();
        if (cell != null && line != null) {
            boolean isShip = line.statement().value().charAt(cell.column()) == Statement.SHIP;
            return Optional.of(Replay.explainCell(replay, line.move(), cell)
                    .with("The program draws " + (isShip ? "water" : "a ship") + " there, on its line "
                            + run.lineAt(witness.start()) + "."));
        }
        String due = Escaper.inBackticks(witness.expected());
        String claim = witness.start() == Pairing.NONE
                ? "The program gives no answer where " + due + " is due."
                : "The program prints " + Escaper.inBackticks(witness.printed()) + " on its line "
                        + run.lineAt(witness.start())
                        + (line == null ? ", after the last answer that is due." : ", where " + due + " is due.");
        return Replay.explain(replay, lineOf(witness)).map(found -> found.with(claim));
    }

    /** The number of its line in the right answer. An answer too many comes after all. */
    private static int lineOf(Witness witness) {
        return witness.due() == null ? Integer.MAX_VALUE : witness.run().due.indexOf(witness.due()) + 1;
    }

    /** The reason for the right answer, and the board beneath it. */
    public static List<String> boardOf(Witness witness) {
        GameRecord game = witness.run().game;
        try {
            return new WrongMove(witness, false)
                    .explain(new CaseReader(
                            Input.stored(new ByteArrayInputStream(game.text().getBytes(UTF_8))),
                            List.of(game.format())))
                    .map(why -> Stream.concat(Stream.of(why.reason(), ""), why.board().stream())
                            .toList())
                    .orElse(List.of());
        } catch (BadInputException e) {
            throw new IllegalStateException("a case that was played before cannot be played again", e);
        }
    }
}
