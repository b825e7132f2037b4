package battleship.grade.diagnosis.pairing;

import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.reading.FoldedText;
import battleship.grade.reading.Piece;
import battleship.grade.reading.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run with its output in pieces. */
public final class ReadRun {
    private static final int MOST_SHAPES = 30;

    public final Run run;
    public final List<Piece> pieces;
    private final @Nullable Shape[] shapes;
    private @Nullable String words;

    public ReadRun(Run run, Reading reading) {
        this.run = run;
        this.pieces = isCutInMidLine(run, reading)
                ? reading.pieces().subList(0, reading.pieces().size() - 1)
                : reading.pieces();
        this.shapes = new Shape[pieces.size()];
    }

    /** A prompt is the same in every case. Text that stands before an answer in a few is something else, such as a debug line. */
    public static List<ReadRun> of(List<Run> runs) {
        List<Reading> readings =
                runs.stream().map(run -> Reading.of(run.format(), run.output)).toList();
        Map<String, Long> prompts =
                readings.stream().collect(Collectors.groupingBy(Reading::prompt, Collectors.counting()));
        long failed = runs.stream().filter(run -> !run.passed).count();
        List<ReadRun> read = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            String prompt = readings.get(i).prompt();
            boolean stands = prompt.isEmpty() || 2 * prompts.getOrDefault(prompt, 0L) > failed;
            read.add(new ReadRun(run, stands ? readings.get(i) : Reading.withoutPrompt(run.format(), run.output)));
        }
        return read;
    }

    /** Those of the runs of an experiment that can be examined. */
    public static List<ReadRun> ofTrials(List<Evidence> runs) {
        return of(runs.stream()
                .filter(run -> run.sample() != null)
                .map(run -> run.toRun(false))
                .toList());
    }

    /** The patterns of their own lines. */
    public static List<String> commonestShapes(List<ReadRun> runs) {
        return runs.stream()
                .flatMap(read -> IntStream.range(0, read.pieces.size())
                        .filter(read::isOwnLine)
                        .mapToObj(read::shapeOf))
                .collect(Collectors.groupingBy(Shape::pattern, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_SHAPES)
                .map(Map.Entry::getKey)
                .toList();
    }

    public String textOf(int piece) {
        return run.output.substring(pieces.get(piece).start(), pieces.get(piece).end());
    }

    /** Whether these words stand anywhere in the output, in any letter case and punctuation. */
    public boolean holds(String text) {
        if (words == null) {
            words = " " + String.join(" ", FoldedText.wordsOf(run.output)) + " ";
        }
        String wanted = String.join(" ", FoldedText.wordsOf(text));
        return run.output.contains(text.strip() + "\n") || (!wanted.isEmpty() && words.contains(" " + wanted + " "));
    }

    public boolean isOpaque(int piece) {
        return pieces.get(piece).statement() == null;
    }

    /** Whether it is a whole line that is none of the exercise's phrases, and so may be an answer in other words. */
    public boolean isOwnLine(int piece) {
        return isOpaque(piece)
                && (piece == pieces.size() - 1
                        || pieces.get(piece + 1).start() > pieces.get(piece).end())
                && !shapeOf(piece).isBlank();
    }

    public IntStream piecesOf(String pattern) {
        return IntStream.range(0, pieces.size()).filter(piece -> hasShape(piece, pattern));
    }

    boolean hasShape(int piece, String pattern) {
        return isOwnLine(piece) && shapeOf(piece).pattern().equals(pattern);
    }

    public Shape shapeOf(int piece) {
        Shape shape = shapes[piece];
        if (shape == null) {
            shape = Shape.of(textOf(piece), run.format());
            shapes[piece] = shape;
        }
        return shape;
    }

    /** A crash may cut an answer short: "distance 1" for "distance 10". */
    private static boolean isCutInMidLine(Run run, Reading reading) {
        return run.crash != null
                && !reading.pieces().isEmpty()
                && !run.output.endsWith("\n")
                && !reading.agreesWith(run.due);
    }
}
