package battleship.author;

import battleship.cases.Case;
import battleship.engine.Source;
import battleship.format.BadInput;
import battleship.format.Batch;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Finding;
import battleship.format.Play;
import battleship.format.Syllabus;
import battleship.format.Turn;
import battleship.format.registry.Formats;
import battleship.text.Note;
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
public record Inspection(
        Case input, List<Remark> remarks, @Nullable Play play) {

    public enum Level {
        WARNING,
        BREACH,
        UNREADABLE
    }

    public record Remark(Level level, Note note) {}

    private static final int MOST_BAD_FIELDS = 100;

    public static Inspection of(Case input) {
        List<Remark> remarks = new ArrayList<>();
        Play play = null;
        try (Source source = Source.stored(input)) {
            play = inspect(source.read(Formats.ALL), remarks);
        } catch (BadInput bad) {
            remarks.add(new Remark(bad.note().line() == 0 ? Level.UNREADABLE : Level.BREACH, bad.note()));
        }
        remarks.sort(Comparator.comparingInt(remark -> remark.note().line()));
        return new Inspection(input, remarks, play);
    }

    /** The gravest remark's level; a warning if there is nothing worse. */
    public Level worst() {
        return remarks.stream()
                .map(Remark::level)
                .max(Comparator.naturalOrder())
                .orElse(Level.WARNING);
    }

    private static @Nullable Play inspect(CaseReader reader, List<Remark> remarks) {
        Syllabus syllabus = reader.format().syllabus();
        List<Turn> turns = new ArrayList<>();
        List<Note> badFields = new ArrayList<>();
        boolean readToTheEnd = read(reader, turns, badFields, remarks);
        if (!readToTheEnd) {
            Note last = badFields.remove(badFields.size() - 1);
            badFields.add(new Note(last.line(), last.message() + " (checking stops here)"));
        }
        Play play = new Play(
                reader.format(), reader.setup(), turns.stream().map(Turn::move).toList());
        int played = play.movesPlayed();
        boolean junkAfterTheEnd = false;
        for (Note bad : badFields) {
            if (played < 0 || bad.line() <= turns.get(played - 1).line()) {
                remarks.add(new Remark(Level.BREACH, bad));
            } else if (!junkAfterTheEnd && played == turns.size()) {
                remarks.add(new Remark(Level.WARNING, open(bad.line(), "input goes on after the game has ended")));
                junkAfterTheEnd = true;
            }
        }
        for (Finding finding : syllabus.inspect(play)) {
            // What is missing from a case that was cut short by a bad field follows from that field.
            if (readToTheEnd || (finding.move() >= 0 && finding.move() < turns.size() - 1)) {
                int line = turns.get(finding.move()).line();
                remarks.add(
                        finding.open()
                                ? new Remark(Level.WARNING, open(line, finding.message()))
                                : new Remark(Level.BREACH, new Note(line, finding.message())));
            }
        }
        return readToTheEnd ? play : null;
    }

    /** Reads on past bad fields where the format can, and says whether it got to the end. */
    private static boolean read(CaseReader reader, List<Turn> turns, List<Note> badFields, List<Remark> remarks) {
        while (true) {
            Batch batch = reader.next();
            turns.addAll(batch.turns());
            for (Note warning : batch.warnings()) {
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

    private static Note open(int line, String message) {
        return new Note(line, "open in the statement: " + message).asWarning();
    }
}
