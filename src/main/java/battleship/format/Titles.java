package battleship.format;

import battleship.text.Note;
import battleship.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a title above a case, which is skipped, from a mistyped first move, which is bad input. */
final class Titles {

    private static final int MOST_TITLES = 3;
    private static final int MOST_WORDS = 40;

    /** A number or a cell with a slip in it: "5x", "3C", "CC3", "C-3", "C3vertical". */
    private static final Pattern NEARLY_A_MOVE =
            Pattern.compile("[-+]?\\d+\\S{0,2}|\\p{L}{1,2}\\W?\\d{1,2}([^\\d:].*)?");

    private Titles() {}

    /** Drops the title lines and returns a warning for each. */
    static List<Note> skip(FieldQueue queue, List<Format> formats) throws BadInput {
        List<Field> starts = new ArrayList<>();
        List<Note> warnings = new ArrayList<>();
        for (Field first = queue.peek(0); first != null; first = queue.peek(0)) {
            if (startsMove(first)) {
                return warnings;
            }
            List<Field> line = queue.peekLine(first.line(), MOST_WORDS);
            if (!isTitle(line, formats)) {
                return warnings;
            }
            starts.add(first);
            if (starts.size() > MOST_TITLES) {
                break;
            }
            String title = line.stream().map(Field::text).collect(Collectors.joining(" "));
            warnings.add(new Note(first.line(), "skipped the title line " + Visible.quoted(title)));
            queue.drop(line.size());
        }
        throw starts.isEmpty()
                ? new BadInput(1, "the input is empty; expected " + openings(formats))
                : notACase(starts.get(0), queue, formats);
    }

    /** Says that the input does not start as a case does, or that it is no text at all if that is known. */
    static BadInput notACase(Field first, FieldQueue queue, List<Format> formats) {
        BadInput fault = queue.fault();
        return fault != null ? fault : first.unexpected(openings(formats));
    }

    private static String openings(List<Format> formats) {
        return formats.stream()
                .map(format -> "'" + format.exampleOpening() + "' (" + format.name() + ")")
                .collect(Collectors.joining(" or ", "a case that starts like ", ""));
    }

    private static boolean startsMove(Field first) {
        // A letter and a long number is a problem's name, such as K871.
        return first.isNumber() || (Grid.looksLikeCell(first) && first.length() <= "J10".length());
    }

    private static boolean isTitle(List<Field> line, List<Format> formats) {
        Field first = line.get(0);
        Field last = line.get(line.size() - 1);
        boolean placesShip = last.isOrientation() || (first.isOrientation() && line.size() <= 2);
        boolean numberedHeading =
                line.size() > 1 && first.text().endsWith(".") && !line.get(1).isNumber();
        if (placesShip
                || line.size() == MOST_WORDS
                || (!numberedHeading && NEARLY_A_MOVE.matcher(first.text()).matches())) {
            return false;
        }
        Field second = line.size() > 1 ? line.get(1) : Field.blank(first.line());
        return Grid.looksLikeCell(first) || formats.stream().noneMatch(format -> format.recognises(first, second));
    }
}
