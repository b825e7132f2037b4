package battleship.grade.diagnosis.pairing;

import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.evidence.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one output states, beside the lines that are due. Lines and pieces go by their index. */
public final class Statements {
    public final ReadRun read;
    public final List<AnswerLine> due;
    public final int[] answersSaid;
    public final int[] answersDue;

    /** The first piece that may be an answer and may be none. Nothing after it has a known place in the order of answers. */
    public final int firstUnknown;

    final int lastUnknown;

    private final @Nullable Statement[] said;

    public Statements(ReadRun read, OwnWords words, List<AnswerLine> due) {
        this.read = read;
        this.due = due;
        this.said = new Statement[read.pieces.size()];
        Arrays.setAll(said, piece -> words.read(read, piece));
        this.answersSaid = piecesThat(Kind::isAnswer).toArray();
        this.answersDue = linesThat(Kind::isAnswer).toArray();
        int opening = piecesThat(kind -> !kind.isAnswerOrEnd())
                .filter(piece -> piece < firstAnswer())
                .max()
                .orElse(Pairing.NONE);
        int[] unknown = IntStream.range(opening + 1, said.length)
                .filter(piece -> words.isUnknown(read, piece) || sharesItsLine(piece))
                .toArray();
        this.firstUnknown = unknown.length == 0 ? said.length : unknown[0];
        this.lastUnknown = unknown.length == 0 ? Pairing.NONE : unknown[unknown.length - 1];
    }

    /** Each output beside its right answer, with every line passed over that is neither a phrase nor has one of these meanings. */
    static List<Statements> all(List<ReadRun> runs, Map<String, OwnWords.Meaning> meanings) {
        OwnWords words = new OwnWords(meanings, any -> true);
        return runs.stream()
                .map(read -> new Statements(read, words, read.run.due))
                .toList();
    }

    Run run() {
        return read.run;
    }

    Statement saidAt(int piece) {
        return Objects.requireNonNull(said[piece]);
    }

    public Statement dueAt(int line) {
        return due.get(line).statement();
    }

    int firstAnswer() {
        return answersSaid.length == 0 ? said.length : answersSaid[0];
    }

    public boolean hasEveryAnswer() {
        return answersSaid.length == answersDue.length;
    }

    public boolean hasUnknownLines() {
        return firstUnknown < said.length;
    }

    public Pair pairOf(int line, int piece) {
        return new Pair(line, dueAt(line), piece, saidAt(piece), read.isOpaque(piece));
    }

    /** Its answers one by one beside these lines, until either runs out. */
    List<Pair> inOrder(int[] lines) {
        return IntStream.range(0, Math.min(lines.length, answersSaid.length))
                .mapToObj(i -> pairOf(lines[i], answersSaid[i]))
                .toList();
    }

    /** Each piece beside the next line that names its cell or row, up to the first piece that has none. */
    List<Pair> byName(int[] lines, int[] pieces) {
        List<Pair> named = new ArrayList<>();
        for (int line : lines) {
            String name = dueAt(line).subject();
            if (named.size() < pieces.length
                    && !name.isEmpty()
                    && name.equals(saidAt(pieces[named.size()]).subject())) {
                named.add(pairOf(line, pieces[named.size()]));
            }
        }
        return named;
    }

    public IntStream piecesThat(Predicate<Kind> test) {
        return IntStream.range(0, said.length)
                .filter(piece -> said[piece] != null && test.test(saidAt(piece).kind()));
    }

    public IntStream linesThat(Predicate<Kind> test) {
        return IntStream.range(0, due.size())
                .filter(line -> test.test(dueAt(line).kind()));
    }

    Stream<Kind> kindsSaid() {
        return IntStream.of(answersSaid).mapToObj(piece -> saidAt(piece).kind());
    }

    /** Whether the text that is due stands in a line of other text, between the answer before this pair and the one after it. */
    boolean hasTheAnswerBeside(Pair pair) {
        int answer = Arrays.binarySearch(answersSaid, pair.piece());
        int from = answer > 0 ? answersSaid[answer - 1] : 0;
        int to = answer >= 0 && answer + 1 < answersSaid.length ? answersSaid[answer + 1] : said.length;
        String due = run().textOf(pair.due());
        return IntStream.range(from, to)
                .anyMatch(piece -> said[piece] == null && read.textOf(piece).contains(due));
    }

    /** A line that reads as two answers may be none, as "hit: True" is. */
    private boolean sharesItsLine(int piece) {
        return piece + 1 < said.length
                && read.pieces.get(piece).end() == read.pieces.get(piece + 1).start()
                && Stream.of(said[piece], said[piece + 1])
                        .allMatch(one -> one != null && one.kind().isAnswer());
    }
}
