package battleship.grade.diagnosis.pairing;

import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a program's opaque lines are, by their shapes. Any other may be an answer, so nothing after it can be paired in order.
 *
 * @param meanings the shapes that are its wording for one kind of answer
 * @param isNoAnswer holds for the shapes that are proved to be something else, such as a greeting
 */
public record OwnWords(Map<String, Meaning> meanings, Predicate<String> isNoAnswer) {
    /** In a statement, for what a program's own words leave unsaid. It agrees with anything. */
    static final String UNSAID = "\0";

    static final int NO_BLANK = -1;

    // In less than either, a line may stand where it does by chance.
    static final int FEWEST_OUTPUTS = 3;
    static final int FEWEST_LINES = 10;

    /** A kind of answer, and which of the shape's blanks hold its cell and its value. */
    public record Meaning(Kind kind, int cell, int value) {}

    /** These meanings, with the shapes that are then no answers: the outputs have every answer without them, or they stand as no answer can. */
    static OwnWords of(Map<String, Meaning> meanings, List<ReadRun> runs) {
        List<Statements> failed =
                Statements.all(runs.stream().filter(read -> !read.run.passed).toList(), meanings);
        Set<String> extra = ReadRun.commonestShapes(runs).stream()
                .filter(shape -> !completeOutputsWith(shape, failed).isEmpty()
                        || opensEveryOutput(shape, failed)
                        || partsAllAnswers(shape, failed))
                .collect(Collectors.toSet());
        return new OwnWords(meanings, extra::contains);
    }

    /**
     * The outputs that have a line of this shape and every answer. There are none unless they are over a quarter of those with the
     * shape, since fewer may be chance. One that a crash cut short tells nothing against that.
     */
    static List<Statements> completeOutputsWith(String shape, List<Statements> outputs) {
        List<Statements> having = outputs.stream()
                .filter(one -> one.read.piecesOf(shape).findAny().isPresent() && one.answersDue.length > 0)
                .filter(one -> one.hasEveryAnswer() || one.run().crash == null)
                .toList();
        List<Statements> complete =
                having.stream().filter(Statements::hasEveryAnswer).toList();
        return 4 * complete.size() > having.size() ? complete : List.of();
    }

    /** What a piece states, or null. One of the exercise's own phrases always keeps its meaning. */
    @Nullable
    Statement read(ReadRun read, int piece) {
        Meaning meaning = meanings.isEmpty() || !read.isOwnLine(piece)
                ? null
                : meanings.get(read.shapeOf(piece).pattern());
        if (meaning == null) {
            return read.pieces.get(piece).statement();
        }
        Shape shape = read.shapeOf(piece);
        return new Statement(
                meaning.kind(), blank(shape.cells(), meaning.cell()), blank(shape.values(), meaning.value()));
    }

    public boolean isUnknown(ReadRun read, int piece) {
        return read.isOwnLine(piece)
                && !meanings.containsKey(read.shapeOf(piece).pattern())
                && !isNoAnswer.test(read.shapeOf(piece).pattern());
    }

    /** As a greeting does: it is printed equally often in every case, and never after an answer. */
    private static boolean opensEveryOutput(String shape, List<Statements> outputs) {
        return outputs.stream().filter(one -> one.answersSaid.length > 0).count() >= FEWEST_OUTPUTS
                && outputs.stream()
                        .allMatch(one -> one.read.piecesOf(shape).allMatch(piece -> piece < one.firstAnswer()))
                && outputs.stream()
                                .map(one -> one.read.piecesOf(shape).count())
                                .distinct()
                                .count()
                        == 1;
    }

    /** As a prompt does: it stands equally often between every two answers. */
    private static boolean partsAllAnswers(String shape, List<Statements> outputs) {
        LongSummaryStatistics between = outputs.stream()
                .flatMapToLong(one -> IntStream.range(1, one.answersSaid.length)
                        .mapToLong(i -> IntStream.range(one.answersSaid[i - 1], one.answersSaid[i])
                                .filter(piece -> one.read.hasShape(piece, shape))
                                .count()))
                .summaryStatistics();
        return between.getCount() >= FEWEST_LINES && between.getMin() > 0 && between.getMin() == between.getMax();
    }

    private static String blank(List<String> blanks, int index) {
        return index == NO_BLANK || index >= blanks.size() ? UNSAID : blanks.get(index);
    }
}
