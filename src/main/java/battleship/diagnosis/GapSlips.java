package battleship.diagnosis;

import battleship.format.Statement.Kind;
import battleship.reading.Alignment;
import battleship.reading.Claim;
import battleship.reading.Reading;
import battleship.reading.Vocabulary;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the text between two claims, which should be one line end.
 *
 * @param previous null at the start of the output
 * @param next null at its end
 */
record GapSlips(
        Slips slips,
        Reading reading,
        List<String> ships,
        @Nullable Claim previous,
        @Nullable Claim next) {

    void find(boolean cutShort) {
        String text = reading.text();
        int end = next == null ? text.length() : next.start();
        String gap = text.substring(
                previous == null
                        ? 0
                        : Math.min(
                                end, previous.start() + reading.textOf(previous).length()),
                end);
        boolean endsDrawing =
                previous != null && previous.kind() == Kind.ROW && (next == null || next.kind() != Kind.ROW);
        if (gap.equals(endsDrawing ? "\n\n" : previous == null ? "" : "\n")) {
            return;
        }
        if (gap.contains("\r\n") && slips.minds("a\n", "a\r\n")) {
            slips.add(Slip.Type.CARRIAGE_RETURN.of(), "", "", false);
        }
        List<String> lines = List.of(gap.replace("\r\n", "\n").split("\n", -1));
        Set<String> shapes = new HashSet<>();
        lines.stream().filter(line -> !line.isBlank()).forEach(line -> addExtra(line, shapes));
        if (cutShort && next == null) {
            return;
        }
        if (previous != null) {
            atLineEnd(previous, lines);
        }
        String indent = lines.get(lines.size() - 1);
        if (next != null
                && (lines.size() > 1 || previous == null)
                && indent.isBlank()
                && slips.minds("a\n", indent + "a\n")) {
            String printed = reading.textOf(next);
            slips.add(
                    Slip.Type.SPACING.of(next.kind() == Kind.ROW ? "the rows of the drawing" : "lines"),
                    indent + printed,
                    printed,
                    false);
        }
        int first = previous == null ? 0 : 1;
        long blank = lines.subList(Math.min(first, lines.size() - 1), lines.size() - 1).stream()
                .filter(String::isBlank)
                .count();
        String rest = next == null ? "" : "b\n";
        if (blank == 0 && endsDrawing && slips.minds("a\n\n" + rest, "a\n" + rest)) {
            slips.add(Slip.Type.LINE_MISSING.of(Kind.BLANK.name()), "", "", false);
        } else if (blank > (endsDrawing || holdsUnreadDrawing() ? 1 : 0) && slips.minds("a\n" + rest, "a\n\n" + rest)) {
            slips.add(Slip.Type.BLANK_LINE.of(), "", previous == null ? "" : reading.textOf(previous), false);
        }
    }

    private void atLineEnd(Claim claim, List<String> lines) {
        String rest = lines.get(0);
        String space = rest.substring(0, rest.length() - rest.stripLeading().length());
        if (lines.size() > 1) {
            if (rest.isBlank() && slips.minds("a\n", "a" + rest + "\n")) {
                slips.add(Slip.Type.TRAILING_SPACE.of(), reading.textOf(claim) + rest, "", false);
            }
        } else if (next == null ? slips.minds("a\n", "a" + space) : slips.minds("a\nb\n", "a" + space + "b\n")) {
            String what = next == null
                    ? "the last line, such as "
                    : claim.kind() == Kind.PROMPT ? "prompts such as " : "lines such as ";
            slips.add(Slip.Type.LINE_END_MISSING.of(what), reading.textOf(claim), "", false);
        }
    }

    private void addExtra(String line, Set<String> shapes) {
        Slip.Place place = previous == null ? Slip.Place.START : next == null ? Slip.Place.END : Slip.Place.MIDDLE;
        String shape = Vocabulary.shapeOf(line, ships);
        slips.add(
                Slip.Type.EXTRA_TEXT.of(shape),
                line,
                "",
                shapes.add(shape) && next != null && next.kind().isAnswer(),
                Set.of(place));
    }

    private boolean holdsUnreadDrawing() {
        return previous == null
                && reading.alignment().pairs().stream()
                        .findFirst()
                        .filter(first -> first.fit() == Alignment.Fit.UNREADABLE && first.said() == Alignment.NONE)
                        .isPresent();
    }
}
