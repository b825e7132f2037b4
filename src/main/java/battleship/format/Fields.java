package battleship.format;

import battleship.text.Note;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one case from its first move on, however the file was saved. Fields decide, not lines. */
public final class Fields {

    private final FieldQueue queue;
    private final List<Format> formats;
    private final List<Note> warnings = new ArrayList<>();
    private boolean pastTitles;
    private @Nullable Note surplus;
    private int line = 1;

    Fields(Input input, List<Format> formats) {
        this.queue = new FieldQueue(input);
        this.formats = formats;
    }

    /** Takes the next field, or returns null at the end of the input. */
    public @Nullable Field poll() throws BadInput {
        Field field = peek(0);
        if (field != null) {
            queue.drop(1);
            line = field.line();
        }
        return field;
    }

    /** Takes the next field, which must be there. */
    public Field next(String expected) throws BadInput {
        Field field = poll();
        if (field == null) {
            throw new BadInput(line, "the input ends here; expected " + expected);
        }
        return field;
    }

    public int nextNumber(String expected) throws BadInput {
        return next(expected).number(expected);
    }

    /** The line of the last field taken. */
    public int line() {
        return line;
    }

    /** Warns if there is more input, as far as can be known without waiting for it. */
    public void warnOfRest(String message) {
        try {
            Field extra = queue.isReady(1) ? queue.peek(0) : null;
            if (extra != null) {
                warnOfSurplus(new Note(extra.line(), message));
            }
        } catch (BadInput unreadableRest) {
            warnOfSurplus(new Note(unreadableRest.note().line(), message));
        }
    }

    /** The format that the first fields are in. */
    Format recognise() throws BadInput {
        Field first = fieldOrBlank(0);
        Field second = fieldOrBlank(1);
        for (Format format : formats) {
            if (format.recognises(first, second)) {
                return format;
            }
        }
        throw Titles.notACase(first, queue, formats);
    }

    /** Whether this many fields can be taken without waiting for a live sender. */
    boolean isReady(int count) {
        return queue.isReady(count);
    }

    List<Note> takeWarnings() {
        List<Note> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    boolean isSurplus(Note warning) {
        return warning.equals(surplus);
    }

    private void warnOfSurplus(Note warning) {
        surplus = warning;
        warnings.add(warning);
    }

    private Field fieldOrBlank(int ahead) throws BadInput {
        Field field = peek(ahead);
        return field != null ? field : Field.blank(line);
    }

    private @Nullable Field peek(int ahead) throws BadInput {
        if (!pastTitles) {
            warnings.addAll(Titles.skip(queue, formats));
            pastTitles = true;
        }
        return queue.peek(ahead);
    }
}
