package battleship.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.io.Escaper;
import battleship.reading.Alignment;
import battleship.reading.Claim;
import battleship.reading.Reading;
import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One failed run's output, read back into its game, which was to be in this language. */
public record Examination(GameRecord game, Reading reading, Language language, Checker checker, Optional<Crash> crash) {
    /** Of a run that was stopped, no more is read than this and twice the right answer. */
    public static final int FLOOD = 64 << 10;

    public static Examination of(
            GameRecord game, String output, Language language, Checker checker, Optional<Crash> crash) {
        Reading reading = Reading.of(game, output);
        // An output that was cut off may end within an answer: "distance 1" for "distance 10".
        Optional<Claim> last = reading.claims().stream().reduce((earlier, later) -> later);
        if (crash.isPresent()
                && last.isPresent()
                && output.length() - last.get().end() < 2
                && !output.endsWith("\n")
                && !reading.alignment().isRight()) {
            reading = Reading.of(game, output.substring(0, last.get().start()));
        }
        return new Examination(game, reading, language, checker, crash);
    }

    /** A crash is no reason to miss the answers that would have followed it. */
    Alignment alignment() {
        return crash.isPresent() ? reading.alignment().asFarAsItGoes() : reading.alignment();
    }

    List<Slip> slips() {
        if (crash.isEmpty() && reading.text().isBlank() && !reading.answer().isEmpty()) {
            return List.of(Slip.ofWholeOutput(Slip.Type.NOTHING));
        }
        if (reading.text().indexOf('\0') >= 0 && !reading.alignment().isRight()) {
            return List.of(Slip.ofWholeOutput(Slip.Type.NOT_TEXT));
        }
        // What a loop prints without end cannot be counted.
        if (crash.filter(Crash::atLimit).isPresent() && reading.text().length() >= FLOOD) {
            return List.of();
        }
        List<Slip> slips =
                new ArrayList<>(SlipFinder.find(reading, game.format(), language, checker, crash.isPresent()));
        if (crash.isEmpty()
                && checker.rule() != Checker.Rule.KATTIS
                && checker.rule() != Checker.Rule.GAME
                && game.format().isKattisProblem()
                && game.format().isStandard()
                && reading.alignment().isRight()
                && Checker.of(Checker.Rule.KATTIS)
                        .check(
                                game.answer(language).getBytes(UTF_8),
                                reading.text().getBytes(UTF_8))
                        .isEmpty()) {
            slips.add(Slip.ofWholeOutput(Slip.Type.KATTIS_ACCEPTS));
        }
        return slips;
    }

    /** What is amiss with the first outcome that is not right, for a rule that minds nothing else. */
    public String firstComplaint() {
        Alignment.Pair pair = reading.alignment().pairs().stream()
                .filter(one -> one.fit() != Alignment.Fit.RIGHT)
                .findFirst()
                .orElseThrow();
        if (pair.said() == Alignment.NONE) {
            return "no answer can be read where " + due(pair) + " is due";
        }
        return "output line " + lineOf(pair)
                + switch (pair.fit()) {
                    case EXTRA -> " has an answer too many: " + printed(pair);
                    case UNREADABLE -> " cannot be read as one answer: " + printed(pair);
                    case UNSURE -> " is not the answer that is due there: " + printed(pair);
                    default -> " states a wrong outcome";
                };
    }

    /** Explains the first outcome that is wrong, on a replay of the case. Text that only differs gets no reason from the game. */
    public Optional<Explanation> explain(CaseReader replay) throws BadInputException {
        Alignment.Pair pair = alignment().firstFault().orElse(null);
        if (pair == null
                || pair.fit() == Alignment.Fit.UNSURE
                || reading.claims().stream().noneMatch(claim -> claim.kind().isOutcome())) {
            return Optional.empty();
        }
        Statement said = pair.said() == Alignment.NONE
                ? null
                : reading.claims().get(pair.said()).statement();
        Statement right = pair.line() == Alignment.NONE
                ? null
                : reading.answer().get(pair.line()).statement();
        if (Stream.of(said, right).anyMatch(statement -> statement != null && statement.kind() == Statement.Kind.ROW)) {
            return said == null || right == null
                    ? Optional.empty()
                    : explainRow(replay, pair, said.value(), right.value());
        }
        String claim = said == null
                ? "The program gives no answer where " + due(pair) + " is due."
                : "The program prints " + printed(pair) + " on its line " + lineOf(pair)
                        + (right == null
                                ? ", after the last answer that is due."
                                : ", where " + due(pair) + " is due.");
        return Replay.explain(replay, right == null ? Integer.MAX_VALUE : pair.line() + 1)
                .map(found -> found.with(claim));
    }

    private Optional<Explanation> explainRow(CaseReader replay, Alignment.Pair pair, String drawn, String right)
            throws BadInputException {
        if (drawn.length() != right.length()) {
            return Optional.empty();
        }
        int row = (int) reading.answer().subList(0, pair.line()).stream()
                .filter(line -> line.statement().kind() == Statement.Kind.ROW)
                .count();
        int column = Arrays.mismatch(drawn.toCharArray(), right.toCharArray());
        String claim = "The program draws " + (drawn.charAt(column) == Statement.SHIP ? "a ship" : "water")
                + " there, on its line " + lineOf(pair) + ".";
        return Optional.of(
                Replay.explainCell(replay, reading.answer().get(pair.line()).move(), new Cell(row, column))
                        .with(claim));
    }

    private String due(Alignment.Pair pair) {
        return Finding.quoted(game.format()
                .wording(language)
                .textOf(reading.answer().get(pair.line()).statement()));
    }

    private String printed(Alignment.Pair pair) {
        return Finding.quoted(Escaper.shortened(reading.textOf(reading.claims().get(pair.said())), 70));
    }

    private long lineOf(Alignment.Pair pair) {
        return 1
                + reading.text()
                        .chars()
                        .limit(reading.claims().get(pair.said()).start())
                        .filter(c -> c == '\n')
                        .count();
    }
}
