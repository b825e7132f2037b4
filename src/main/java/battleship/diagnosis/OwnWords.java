package battleship.diagnosis;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a program's opaque lines are, by their shapes. Any other may be an answer, so nothing after it can be paired in order.
 *
 * @param meanings the shapes that are its wording for one kind of answer
 * @param isNoAnswer holds for the shapes that are proved to be something else, such as a greeting
 */
record OwnWords(Map<String, Meaning> meanings, Predicate<String> isNoAnswer) {
    /** In a statement, for what a program's own words leave unsaid. It agrees with anything. */
    static final String UNSAID = "\0";

    static final int NO_BLANK = -1;

    /** A kind of statement, and which of the shape's blanks hold its cell and its value. */
    record Meaning(Kind kind, int cell, int value) {}

    /** These meanings, with the shapes that are then no answers: the outputs have every answer without them, or they stand as no answer can. */
    static OwnWords of(Map<String, Meaning> meanings, List<ReadRun> runs) {
        List<Pairing> pairings = Pairing.all(runs, new OwnWords(meanings, any -> true));
        List<Pairing> failed =
                pairings.stream().filter(one -> !one.run().passed).toList();
        Set<String> extra = new HashSet<>();
        for (String shape : ReadRun.commonestShapes(runs).keySet()) {
            if (Pairing.areOften(Pairing.having(shape, pairings), Pairing::isComplete)
                    || opensEveryOutput(shape, failed)
                    || partsAllAnswers(shape, failed)) {
                extra.add(shape);
            }
        }
        return new OwnWords(meanings, extra::contains);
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

    boolean isUnknown(ReadRun read, int piece) {
        return read.isOwnLine(piece)
                && !meanings.containsKey(read.shapeOf(piece).pattern())
                && !isNoAnswer.test(read.shapeOf(piece).pattern());
    }

    /** As a greeting does: it is printed equally often in every case, and never after an answer. */
    private static boolean opensEveryOutput(String shape, List<Pairing> failed) {
        return failed.stream().filter(one -> one.answersSaid.length > 0).count() >= 3
                && failed.stream()
                        .allMatch(one -> one.read
                                .piecesOf(shape)
                                .allMatch(piece -> one.answersSaid.length == 0 || piece < one.answersSaid[0]))
                && failed.stream()
                                .map(one -> one.read.piecesOf(shape).count())
                                .distinct()
                                .count()
                        == 1;
    }

    /** As a prompt does: it stands between every two answers. */
    private static boolean partsAllAnswers(String shape, List<Pairing> failed) {
        return failed.stream()
                                .mapToInt(one -> Math.max(0, one.answersSaid.length - 1))
                                .sum()
                        >= 10
                && failed.stream()
                        .allMatch(one -> IntStream.range(1, one.answersSaid.length)
                                .allMatch(i -> IntStream.range(one.answersSaid[i - 1], one.answersSaid[i])
                                        .anyMatch(piece -> one.read.hasShape(piece, shape))));
    }

    private static String blank(List<String> blanks, int index) {
        return index == NO_BLANK || index >= blanks.size() ? UNSAID : blanks.get(index);
    }
}
