package battleship.program.process;

import battleship.io.message.Escaper;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The last lines of a dialogue with a program. Safe for several threads. */
public final class Transcript {
    private static final int LINES = 10;
    private static final int LONGEST_LINE = 120;

    /** A line may arrive in many pieces. */
    private static final int PIECES = 256;

    private static final int LONGEST_PIECE = 2 << 10;

    private record Piece(String speaker, String text) {}

    private final Deque<Piece> pieces = new ArrayDeque<>();

    public synchronized void add(String speaker, String text) {
        if (pieces.size() == PIECES) {
            pieces.removeFirst();
        }
        int cut = text.length() - LONGEST_PIECE;
        pieces.add(new Piece(speaker, cut > 0 ? "..." + text.substring(cut) : text));
    }

    /** Each begins with its speaker, and is safe to show. */
    public synchronized List<String> lastLines() {
        int width = pieces.stream()
                        .mapToInt(piece -> piece.speaker().length())
                        .max()
                        .orElse(0)
                + 2;
        List<String> lines = new ArrayList<>();
        for (Piece speech : joinedBySpeaker()) {
            String name = ("%-" + width + "s").formatted(speech.speaker() + ":");
            speech.text().lines().forEach(line -> lines.add(name + Escaper.of(Escaper.shortened(line, LONGEST_LINE))));
        }
        return List.copyOf(lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
    }

    private Deque<Piece> joinedBySpeaker() {
        Deque<Piece> joined = new ArrayDeque<>();
        for (Piece piece : pieces) {
            boolean goesOn = !joined.isEmpty() && joined.getLast().speaker().equals(piece.speaker());
            joined.add(goesOn ? new Piece(piece.speaker(), joined.removeLast().text() + piece.text()) : piece);
        }
        return joined;
    }
}
