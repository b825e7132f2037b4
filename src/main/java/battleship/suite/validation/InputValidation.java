package battleship.suite.validation;

import battleship.game.format.CaseReader;
import battleship.game.format.GameRecord;
import battleship.game.format.Violation;
import battleship.game.parsing.BadInputException;
import battleship.io.error.Faults;
import battleship.io.message.FileMessage;
import battleship.io.message.Messages;
import battleship.suite.testcase.CaseSource;
import battleship.suite.testcase.InputFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One case held to its judge's statement. */
public final class InputValidation {
    /** The rest of a case's problems are only counted. */
    private static final int MOST_LISTED = 1000;

    public enum Level {
        WARNING,
        VIOLATION,
        UNREADABLE,
        OUR_FAULT
    }

    public record Problem(Level level, FileMessage message) {}

    private record Found(Violation violation, int line) {}

    private final InputFile input;
    private final List<Problem> listed = new ArrayList<>();
    private long warnings;
    private long violations;
    private Level worst = Level.WARNING;

    private InputValidation(InputFile input) {
        this.input = input;
    }

    /** Validates a case, and hands it on if it is small and has nothing worse than a warning. */
    public static InputValidation of(InputFile input, Consumer<GameRecord> ifValid) {
        InputValidation validation = new InputValidation(input);
        try (CaseSource source = CaseSource.stored(input)) {
            validation
                    .validate(source.read(input.formats()))
                    .filter(game -> validation.worst == Level.WARNING)
                    .ifPresent(ifValid);
        } catch (BadInputException bad) {
            validation.add(bad.problem().line() == 0 ? Level.UNREADABLE : Level.VIOLATION, bad.problem());
        } catch (RuntimeException | OutOfMemoryError fault) {
            validation.add(Level.OUR_FAULT, new FileMessage(0, "could not be checked: " + Faults.report(fault)));
        }
        return validation;
    }

    public InputFile input() {
        return input;
    }

    /** In the order of their lines, and then how many more there are. */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(listed);
        problems.sort(Comparator.comparingInt(problem -> problem.message().line()));
        if (warnings > MOST_LISTED) {
            problems.add(new Problem(
                    Level.WARNING,
                    new FileMessage(0, "and " + Messages.count(warnings - MOST_LISTED, "more warning"))));
        }
        if (violations > MOST_LISTED) {
            problems.add(new Problem(
                    Level.VIOLATION,
                    new FileMessage(0, "and " + Messages.count(violations - MOST_LISTED, "more violation"))));
        }
        return problems;
    }

    public long warnings() {
        return warnings;
    }

    /** The gravest problem's level; a warning if there is nothing worse. */
    public Level worst() {
        return worst;
    }

    private Optional<GameRecord> validate(CaseReader reader) {
        ValidatedMoves moves = new ValidatedMoves(reader, warning -> {
            boolean surplus = reader.isSurplus(warning);
            add(surplus ? Level.VIOLATION : Level.WARNING, surplus ? warning : warning.asWarning());
        });
        // What is missing from a case that was cut short by a bad token follows from that token, so the latest move's
        // wait.
        List<Found> waiting = new ArrayList<>();
        reader.format().validator().validate(reader.setup(), moves, violation -> {
            if (violation.move() >= 0) {
                waiting.add(new Found(violation, moves.lineOf(violation.move())));
            }
            addBefore(moves.count() - 1, waiting);
        });
        moves.forEachRemaining(unvalidated -> {});
        addBadTokens(moves);
        addBefore(moves.isWhole() ? moves.count() : moves.count() - 1, waiting);
        return moves.game();
    }

    private void addBefore(int move, List<Found> waiting) {
        waiting.removeIf(found -> {
            Violation violation = found.violation();
            if (violation.move() < move && violation.open()) {
                add(Level.WARNING, open(found.line(), violation.message()));
            } else if (violation.move() < move) {
                add(Level.VIOLATION, new FileMessage(found.line(), violation.message()));
            }
            return violation.move() < move;
        });
    }

    private void addBadTokens(ValidatedMoves moves) {
        List<FileMessage> badTokens = new ArrayList<>(moves.badTokens());
        if (!moves.isWhole()) {
            FileMessage last = badTokens.remove(badTokens.size() - 1);
            badTokens.add(new FileMessage(last.line(), last.message() + " (checking stops here)"));
        }
        boolean junkAfterTheEnd = false;
        for (FileMessage bad : badTokens) {
            if (!moves.isOverBefore(bad.line())) {
                add(Level.VIOLATION, bad);
            } else if (!junkAfterTheEnd && moves.wereAllPlayed()) {
                add(Level.WARNING, open(bad.line(), "input goes on after the game has ended"));
                junkAfterTheEnd = true;
            }
        }
    }

    private void add(Level level, FileMessage message) {
        worst = Collections.max(List.of(worst, level));
        long number = level == Level.WARNING ? ++warnings : level == Level.VIOLATION ? ++violations : 0;
        if (number <= MOST_LISTED) {
            listed.add(new Problem(level, message));
        }
    }

    private static FileMessage open(int line, String message) {
        return new FileMessage(line, "open in the statement: " + message).asWarning();
    }
}
