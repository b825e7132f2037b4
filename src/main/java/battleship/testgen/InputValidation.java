package battleship.testgen;
import battleship.format.BadInputException;
import battleship.format.Batch;
import battleship.format.CaseGenerator;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.GameRecord;
import battleship.format.Turn;
import battleship.format.Violation;
import battleship.format.registry.Formats;
import battleship.io.FileMessage;
import battleship.testcase.CaseSource;
import battleship.testcase.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;


/**
 * One case held to its judge's statement.
 *
 * @param remarks in the order of their lines
 * @param play the case, if all of it could be read
 */
public record InputValidation(
        TestCase input, List<Remark> remarks, @Nullable GameRecord play) {

    public enum Level {
        WARNING,
        BREACH,
        UNREADABLE
    }

    public record Remark(Level level, FileMessage note) {}

    private static final int MOST_BAD_FIELDS = 100;

    public static InputValidation of(TestCase input) {
        List<Remark> remarks = new ArrayList<>();
        GameRecord play = null;
        try (CaseSource source = CaseSource.stored(input)) {
            play = inspect(source.read(Formats.ALL), remarks);
        } catch (BadInputException bad) {
            remarks.add(new Remark(bad.note().line() == 0 ? Level.UNREADABLE : Level.BREACH, bad.note()));
        }
        remarks.sort(Comparator.comparingInt(remark -> remark.note().line()));
        return new InputValidation(input, remarks, play);
    }

    /** The gravest remark's level; a warning if there is nothing worse. */
    public Level worst() {
        return remarks.stream()
                .map(Remark::level)
                .max(Comparator.naturalOrder())
                .orElse(Level.WARNING);
    }

    private static @Nullable GameRecord inspect(CaseReader reader, List<Remark> remarks) {
        CaseGenerator syllabus = reader.format().syllabus();
        List<Turn> turns = new ArrayList<>();
        List<FileMessage> badFields = new ArrayList<>();
        boolean readToTheEnd = read(reader, turns, badFields, remarks);
        if (!readToTheEnd) {
            FileMessage last = badFields.remove(badFields.size() - 1);
            badFields.add(new FileMessage(last.line(), last.message() + " (checking stops here)"));
        }
        GameRecord play = new GameRecord(
                reader.format(), reader.setup(), turns.stream().map(Turn::move).toList());
        int played = play.movesPlayed();
        boolean junkAfterTheEnd = false;
        for (FileMessage bad : badFields) {
            if (played < 0 || bad.line() <= turns.get(played - 1).line()) {
                remarks.add(new Remark(Level.BREACH, bad));
            } else if (!junkAfterTheEnd && played == turns.size()) {
                remarks.add(new Remark(Level.WARNING, open(bad.line(), "input goes on after the game has ended")));
                junkAfterTheEnd = true;
            }
        }
        for (Violation finding : syllabus.inspect(play)) {
            // What is missing from a case that was cut short by a bad field follows from that field.
            if (readToTheEnd || (finding.move() >= 0 && finding.move() < turns.size() - 1)) {
                int line = turns.get(finding.move()).line();
                remarks.add(
                        finding.open()
                                ? new Remark(Level.WARNING, open(line, finding.message()))
                                : new Remark(Level.BREACH, new FileMessage(line, finding.message())));
            }
        }
        return readToTheEnd ? play : null;
    }

    /** Reads on past bad fields where the format can, and says whether it got to the end. */
    private static boolean read(CaseReader reader, List<Turn> turns, List<FileMessage> badFields, List<Remark> remarks) {
        while (true) {
            Batch batch = reader.next();
            turns.addAll(batch.turns());
            for (FileMessage warning : batch.warnings()) {
                remarks.add(
                        reader.isSurplus(warning)
                                ? new Remark(Level.BREACH, warning)
                                : new Remark(Level.WARNING, warning.asWarning()));
            }
            if (batch.ending() instanceof Ending.Rejected rejected) {
                if (badFields.contains(rejected.problem())) {
                    return false;
                }
                badFields.add(rejected.problem());
                if (badFields.size() == MOST_BAD_FIELDS
                        || !reader.format().syllabus().recoversAfter(turns.size())) {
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
