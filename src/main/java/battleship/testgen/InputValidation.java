package battleship.testgen;

import battleship.format.BadInputException;
import battleship.format.Batch;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.GameRecord;
import battleship.format.Turn;
import battleship.format.Violation;
import battleship.format.registry.Formats;
import battleship.io.FileMessage;
import battleship.testcase.CaseSource;
import battleship.testcase.InputFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case held to its judge's statement.
 *
 * @param problems in the order of their lines
 * @param game the case, if all of it could be read
 */
public record InputValidation(
        InputFile input, List<Problem> problems, @Nullable GameRecord game) {

    public enum Level {
        WARNING,
        VIOLATION,
        UNREADABLE
    }

    public record Problem(Level level, FileMessage message) {}

    private static final int MOST_BAD_TOKENS = 100;

    public static InputValidation of(InputFile input) {
        List<Problem> problems = new ArrayList<>();
        GameRecord game = null;
        try (CaseSource source = CaseSource.stored(input)) {
            game = validate(source.read(Formats.ALL), problems);
        } catch (BadInputException bad) {
            problems.add(new Problem(bad.problem().line() == 0 ? Level.UNREADABLE : Level.VIOLATION, bad.problem()));
        }
        problems.sort(Comparator.comparingInt(problem -> problem.message().line()));
        return new InputValidation(input, problems, game);
    }

    /** The gravest problem's level; a warning if there is nothing worse. */
    public Level worst() {
        return problems.stream()
                .map(Problem::level)
                .max(Comparator.naturalOrder())
                .orElse(Level.WARNING);
    }

    private static @Nullable GameRecord validate(CaseReader reader, List<Problem> problems) {

        List<Turn> turns = new ArrayList<>();
        List<FileMessage> badTokens = new ArrayList<>();
        boolean readToTheEnd = read(reader, turns, badTokens, problems);
        if (!readToTheEnd) {
            FileMessage last = badTokens.remove(badTokens.size() - 1);
            badTokens.add(new FileMessage(last.line(), last.message() + " (checking stops here)"));
        }
        GameRecord game = new GameRecord(
                reader.format(), reader.setup(), turns.stream().map(Turn::move).toList());
        int played = game.movesUntilEnd();
        boolean junkAfterTheEnd = false;
        for (FileMessage bad : badTokens) {
            if (played < 0 || bad.line() <= turns.get(played - 1).line()) {
                problems.add(new Problem(Level.VIOLATION, bad));
            } else if (!junkAfterTheEnd && played == turns.size()) {
                problems.add(new Problem(Level.WARNING, open(bad.line(), "input goes on after the game has ended")));
                junkAfterTheEnd = true;
            }
        }
        for (Violation violation : reader.format().validator().validate(game)) {
            // What is missing from a case that was cut short by a bad token follows from that token.
            if (readToTheEnd || (violation.move() >= 0 && violation.move() < turns.size() - 1)) {
                int line = turns.get(violation.move()).line();
                problems.add(
                        violation.open()
                                ? new Problem(Level.WARNING, open(line, violation.message()))
                                : new Problem(Level.VIOLATION, new FileMessage(line, violation.message())));
            }
        }
        return readToTheEnd ? game : null;
    }

    /** Reads on past bad tokens where the format can, and says whether it got to the end. */
    private static boolean read(
            CaseReader reader, List<Turn> turns, List<FileMessage> badTokens, List<Problem> problems) {
        while (true) {
            Batch batch = reader.next();
            turns.addAll(batch.turns());
            for (FileMessage warning : batch.warnings()) {
                problems.add(
                        reader.isSurplus(warning)
                                ? new Problem(Level.VIOLATION, warning)
                                : new Problem(Level.WARNING, warning.asWarning()));
            }
            if (batch.ending() instanceof Ending.Rejected rejected) {
                if (badTokens.contains(rejected.problem())) {
                    return false;
                }
                badTokens.add(rejected.problem());
                if (badTokens.size() == MOST_BAD_TOKENS
                        || !reader.format().validator().recoversAfter(turns.size())) {
                    return false;
                }
            } else if (batch.ending() instanceof Ending.Complete) {
                return true;
            }
        }
    }

    private static FileMessage open(int line, String message) {
        return new FileMessage(line, "open in the statement: " + message).asWarning();
    }
}
