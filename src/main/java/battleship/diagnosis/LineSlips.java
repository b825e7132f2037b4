package battleship.diagnosis;

import battleship.format.Statement.Kind;
import battleship.io.Escaper;
import battleship.io.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares the text of one claim with the right text for the same claim. */
record LineSlips(Slips slips, Kind kind, String printed, String wanted) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|-?\\p{N}+(?:\\.\\p{N}+)?");
    private static final Pattern SPACE = Pattern.compile("\\s");
    private static final Pattern NOT_SPACE = Pattern.compile("\\S");

    /** Where a missing mark belongs. */
    static final String AT_THE_END = "end";

    // These stand for any among the words that differ, which are in lower case.
    static final String A_CELL = "CELL";
    static final String A_NUMBER = "NUMBER";

    void find() {
        if (printed.equals(wanted)) {
            return;
        }
        if (kind == Kind.HEADER || kind == Kind.ROW) {
            inDrawing();
            return;
        }
        if (Text.composed(printed).equals(Text.composed(wanted))) {
            add(Slip.Type.ACCENTS.of("lines"));
            return;
        }
        List<String> said = words(printed);
        List<String> due = words(wanted);
        if (!String.join("", lower(said)).equals(String.join("", lower(due)))) {
            // The cell's name would make each line a slip of its own.
            add(new Slip.Key(
                    Slip.Type.WORDS,
                    withoutCell(lacking(lower(due), lower(said))),
                    withoutCell(lacking(lower(said), lower(due)))));
        } else if (spacingMatters()) {
            add(Slip.Type.SPACING.of("lines"));
        }
        if (said.stream().anyMatch(word -> !due.contains(word) && lower(due).contains(lower(word)))
                && slips.minds("a\n", "A\n")) {
            add(Slip.Type.LETTER_CASE.of("lines"));
        }
        for (String mark : lacking(marks(wanted), marks(printed))) {
            add(Slip.Type.MARK_MISSING.of(mark, wanted.endsWith(mark) ? AT_THE_END : ""));
        }
        lacking(marks(printed), marks(wanted)).stream().distinct().forEach(mark -> add(Slip.Type.MARK_ADDED.of(mark)));
    }

    private void inDrawing() {
        String part = kind == Kind.HEADER ? "the line of column numbers" : "the rows of the drawing";
        String said = SPACE.matcher(printed).replaceAll("");
        String due = SPACE.matcher(wanted).replaceAll("");
        if (!said.equalsIgnoreCase(due)) {
            add(Slip.Type.DRAWN_OTHERWISE.of(part));
            return;
        }
        if (!said.equals(due) && slips.minds("a\n", "A\n")) {
            add(Slip.Type.LETTER_CASE.of(part));
        }
        if (slips.minds(masked(wanted), masked(printed))) {
            add(Slip.Type.SPACING.of(part, kind == Kind.HEADER ? printed : ""));
        }
    }

    /** Marks that differ are a slip of their own, so then only the spaces between the words count. */
    private boolean spacingMatters() {
        return marks(wanted).equals(marks(printed))
                ? slips.minds(masked(wanted), masked(printed))
                : slips.minds(
                                masked(withoutMarks(wanted)),
                                masked(withoutMarks(printed)).stripTrailing() + "\n")
                        && !printed.contains("_");
    }

    private void add(Slip.Key key) {
        slips.add(key, printed, wanted, kind.isAnswer());
    }

    private static String masked(String line) {
        return NOT_SPACE.matcher(line).replaceAll("a") + "\n";
    }

    private static String withoutMarks(String line) {
        return line.replaceAll("[^\\p{L}\\p{N}\\s]", "");
    }

    private static List<String> words(String line) {
        return WORD.matcher(line).results().map(MatchResult::group).toList();
    }

    private static List<String> marks(String line) {
        return WORD.matcher(line)
                .replaceAll("")
                .codePoints()
                .filter(c -> !Character.isWhitespace(c))
                .mapToObj(Character::toString)
                .toList();
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }

    private static List<String> lower(List<String> words) {
        return words.stream().map(LineSlips::lower).toList();
    }

    private static List<String> lacking(List<String> all, List<String> present) {
        List<String> lacking = new ArrayList<>(all);
        present.forEach(lacking::remove);
        return lacking;
    }

    private static String withoutCell(List<String> words) {
        return Escaper.shortened(String.join(" ", words), 60)
                .replaceAll("\\b[a-z] \\d+\\b", A_CELL)
                .replaceAll("-?\\d+", A_NUMBER);
    }
}
