package battleship.diagnosis;

import battleship.diagnosis.Confusion.Family;
import battleship.format.AnswerLine;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Alignment;
import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One answer, or one cell of a drawing, and how the program did on it.
 *
 * @param cell null unless it is of a drawing
 * @param said null if it is missing
 * @param confusion null if it is right
 */
record Answered(
        Observation where,
        int move,
        @Nullable Cell cell,
        Statement right,
        @Nullable Statement said,
        @Nullable Confusion confusion) {
    record Place(
            Observation where,
            int move,
            boolean isEnd,
            @Nullable Cell cell) {}

    /** All that can be read of a case beside these lines, as far as the program's game stays the same game. */
    static List<Answered> in(Observation where, List<AnswerLine> lines) {
        List<Answered> all = new ArrayList<>();
        List<Alignment.Pair> pairs = where.beside(lines).pairs();
        int lastSaid = IntStream.range(0, pairs.size())
                .filter(i -> pairs.get(i).said() != Alignment.NONE)
                .max()
                .orElse(-1);
        for (int i = 0; i < pairs.size(); i++) {
            Alignment.Pair pair = pairs.get(i);
            Statement said = pair.said() == Alignment.NONE ? null : where.said().get(pair.said());
            AnswerLine line = lines.isEmpty()
                    ? new AnswerLine(-1, Statement.of(Kind.END))
                    : lines.get(pair.line() == Alignment.NONE ? lines.size() - 1 : pair.line());
            if (pair.fit() == Alignment.Fit.UNREADABLE) {
                continue;
            }
            // A crash accounts for answers that are lacking, so only the cells that are named can show where one is.
            boolean passedOver = pair.fit() == Alignment.Fit.MISSING && where.namesItsCells();
            if (where.cutShort()
                    && !passedOver
                    && line.statement().kind().isAnswer()
                    && (pair.fit() == Alignment.Fit.MISSING || pair.fit() == Alignment.Fit.UNSURE)) {
                break;
            }

            if ((said == null ? line.statement() : said).kind() == Kind.ROW) {
                addRow(where, line, pair, said, all);
                continue;
            }
            Confusion confusion = lastSaid < 0 && where.answer().size() > 2
                    ? Confusion.SILENT
                    : confusionOf(where, lines, pair, i > lastSaid);
            int move = line.move() - (Confusion.ENDS_EARLY.equals(confusion) ? 1 : 0);
            all.add(new Answered(where, move, null, line.statement(), said, confusion));
            if (confusion != null
                    && (confusion.changesTheGame(where.game().setup()) || confusion.family() == Family.END)) {
                break;
            }
        }
        return all;
    }

    /** Which answer or cell it is. An extra answer has the place of the one that it stands beside. */
    Place place() {
        return new Place(where, move, right.kind() == Kind.END, cell);
    }

    private static @Nullable Confusion confusionOf(
            Observation where, List<AnswerLine> lines, Alignment.Pair pair, boolean afterTheLast) {
        if (pair.line() == Alignment.NONE) {
            return Confusion.GOES_ON;
        }
        Statement right = lines.get(pair.line()).statement();
        List<Statement> said = where.said();
        return switch (pair.fit()) {
            case RIGHT, UNREADABLE -> null;
            case WRONG -> Confusion.ofWrong(right, said.get(pair.said()));
            case UNSURE -> Confusion.UNSURE;
            case MISSING -> {
                boolean inRun = pair.line() > 0
                        && !where.namesItsCells()
                        && lines.get(pair.line() - 1).statement().hasOutcomeOf(right)
                        && where.kindsSaid().contains(right.kind());
                yield afterTheLast && right.kind() != Kind.END
                        ? Confusion.STOPS
                        : inRun ? Confusion.ONE_OF_A_RUN_MISSING : Confusion.ofMissing(right);
            }
            case EXTRA -> {
                Statement extra = said.get(pair.said());
                yield extra.kind() == Kind.END
                        ? Confusion.ENDS_EARLY
                        : right.kind() == Kind.END
                                ? Confusion.GOES_ON
                                : Confusion.ofExtra(extra, otherBefore(said, pair.said()), right);
            }
        };
    }

    /** The nearest earlier answer that differs from this one, if it is near. */
    private static @Nullable Statement otherBefore(List<Statement> said, int index) {
        return IntStream.iterate(index - 1, i -> i >= Math.max(0, index - 100), i -> i - 1)
                .mapToObj(said::get)
                .filter(earlier -> !earlier.equals(said.get(index)))
                .findFirst()
                .filter(earlier -> earlier.kind().isAnswer() && earlier.kind() != Kind.UNREADABLE)
                .orElse(null);
    }

    private static void addRow(
            Observation where, AnswerLine line, Alignment.Pair pair, @Nullable Statement said, List<Answered> all) {
        String cells = line.statement().value();
        if (said == null || pair.line() == Alignment.NONE || said.value().length() != cells.length()) {
            String shape = said == null
                    ? "leaves a row out of its drawing"
                    : pair.line() == Alignment.NONE
                            ? "draws a row too many"
                            : "draws a row of " + said.value().length() + " cells, where there are " + cells.length();
            all.add(new Answered(where, line.move(), null, Statement.of(Kind.ROW), said, Confusion.ofShape(shape)));
            return;
        }
        int row = (int) where.said().subList(0, pair.said()).stream()
                .filter(one -> one.kind() == Kind.ROW)
                .count();
        for (int column = 0; column < cells.length(); column++) {
            char right = cells.charAt(column);
            Confusion confusion = said.value().charAt(column) == right
                    ? null
                    : right == Statement.SHIP ? Confusion.SHIP_NOT_DRAWN : Confusion.WATER_NOT_DRAWN;
            all.add(new Answered(
                    where,
                    line.move(),
                    new Cell(row, column),
                    Statement.of(Kind.ROW, Character.toString(right)),
                    said,
                    confusion));
        }
    }
}
