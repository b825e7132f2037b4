package battleship.grade.reading;

import battleship.game.format.Format;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * An output as pieces that together hold all its text. Each line is one piece, unless it is made of several phrases.
 *
 * @param prompt the text that stands before each of its answers, on their lines; mostly empty
 */
public record Reading(List<Piece> pieces, String prompt) {
    public static Reading of(Format format, String output) {
        return of(format, output, true);
    }

    public static Reading withoutPrompt(Format format, String output) {
        return of(format, output, false);
    }

    private static Reading of(Format format, String output, boolean mayHavePrompt) {
        LineReader reader = LineReader.of(format);
        List<String> lines = output.lines().toList();
        List<List<Piece>> read = lines.stream().map(reader::read).toList();
        Prompt prompt = mayHavePrompt && read.stream().flatMap(List::stream).noneMatch(Piece::isAnswer)
                ? Prompt.in(lines, reader)
                : Prompt.NONE;

        List<Piece> pieces = new ArrayList<>();
        int start = 0;
        for (int line = 0; line < lines.size(); line++) {
            int end = start + lines.get(line).length();
            List<Piece> own = prompt.lines().getOrDefault(line, read.get(line));
            if (own.isEmpty()) {
                pieces.add(Piece.opaque(start, end));
            }
            for (Piece piece : own) {
                pieces.add(piece.movedBy(start));
            }
            start = end + (output.startsWith("\r\n", end) ? 2 : 1);
        }
        return new Reading(pieces, prompt.text());
    }

    /** What it says of how the game goes, in its order. */
    public List<Statement> outcomes() {
        return pieces.stream()
                .map(Piece::statement)
                .filter(Objects::nonNull)
                .filter(Reading::isOutcome)
                .toList();
    }

    /** Whether it states the outcomes of this answer, and no others. */
    public boolean agreesWith(List<AnswerLine> answer) {
        return outcomes()
                .equals(answer.stream()
                        .map(AnswerLine::statement)
                        .filter(Reading::isOutcome)
                        .toList());
    }

    /** Whether it states every outcome but the end of the game, and after the last has a line of text that it has nowhere before. */
    public boolean endsInOwnWords(List<AnswerLine> answer, String output) {
        if (answer.isEmpty()
                || answer.get(answer.size() - 1).statement().kind() != Statement.Kind.END
                || !agreesWith(answer.subList(0, answer.size() - 1))) {
            return false;
        }
        Set<String> texts = new HashSet<>();
        boolean hasNewText = false;
        for (Piece piece : pieces) {
            String text = output.substring(piece.start(), piece.end()).strip();
            boolean isNew = piece.statement() == null && !text.isEmpty() && texts.add(text);
            hasNewText = isNew || (hasNewText && !piece.isAnswer());
        }
        return hasNewText;
    }

    private static boolean isOutcome(Statement statement) {
        return statement.kind().isOutcome();
    }
}
