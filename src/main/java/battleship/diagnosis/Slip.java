package battleship.diagnosis;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which an output's text differs from the right text, however the game went.
 *
 * @param printed the first example
 * @param wanted what that should be
 * @param answers how many answers it is in, or comes before
 * @param places where extra text stands
 * @param varies it is not always the same text
 */
record Slip(Key key, String printed, String wanted, long count, long answers, Set<Place> places, boolean varies) {
    /** In the order they are told. */
    enum Type {
        NOTHING,
        NOT_TEXT,
        LANGUAGE,
        UNREADABLE,
        NO_DRAWING,
        WORDS,
        MARK_MISSING,
        MARK_ADDED,
        ACCENTS,
        LETTER_CASE,
        SPACING,
        DRAWN_OTHERWISE,
        OTHER_PROMPT,
        LINE_MISSING,
        EXTRA_TEXT,
        LINE_END_MISSING,
        BLANK_LINE,
        TRAILING_SPACE,
        CARRIAGE_RETURN,
        KATTIS_ACCEPTS;

        Key of() {
            return of("");
        }

        Key of(String detail) {
            return of(detail, "");
        }

        Key of(String detail, String other) {
            return new Key(this, detail, other);
        }
    }

    enum Place {
        START,
        MIDDLE,
        END
    }

    /** Slips with equal keys are told as one. The details depend on the type. */
    record Key(Type type, String detail, String other) {}

    static Slip ofWholeOutput(Type type) {
        return new Slip(type.of(), "", "", 1, 0, Set.of(), false);
    }

    Slip plus(Slip more) {
        Set<Place> all = places.containsAll(more.places)
                ? places
                : Stream.concat(places.stream(), more.places.stream()).collect(Collectors.toSet());
        return new Slip(
                key,
                printed,
                wanted,
                count + more.count,
                answers + more.answers,
                all,
                varies || more.varies || !printed.equals(more.printed));
    }
}
