package battleship.grade.reading;

import battleship.game.format.Format;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.game.wording.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads one line as a series of a format's phrases, or as a row of its drawing. Safe for several threads. */
final class LineReader {
    private static final Map<Format, LineReader> OF_FORMATS = new ConcurrentHashMap<>();

    /** A class prints the same few lines again and again. */
    private static final int MOST_REMEMBERED = 20_000;

    private static final int LONGEST_REMEMBERED = 200;

    /** A way to read a line up to some place, as its last phrase and the way before that. */
    private record Route(@Nullable Route before, int start, PhrasePattern.Match last, boolean isAmbiguous) {}

    private final Format format;
    private final List<PhrasePattern> withMarks;
    private final List<PhrasePattern> withoutMarks;
    private final Map<String, List<Piece>> remembered = new ConcurrentHashMap<>();

    private LineReader(Format format) {
        this.format = format;
        this.withMarks = patterns(true);
        this.withoutMarks = patterns(false);
    }

    static LineReader of(Format format) {
        return OF_FORMATS.computeIfAbsent(format, LineReader::new);
    }

    /** The phrases that a line is wholly made of. There are none if it has any other text, or can be read in two ways. */
    List<Piece> read(String line) {
        List<Piece> pieces = remembered.get(line);
        if (pieces == null) {
            pieces = asRow(line).or(() -> asPhrases(line)).orElse(List.of());
            if (line.length() <= LONGEST_REMEMBERED && remembered.size() < MOST_REMEMBERED) {
                remembered.put(line, pieces);
            }
        }
        return pieces;
    }

    private List<PhrasePattern> patterns(boolean keepsMarks) {
        return new TreeMap<>(format.wordings())
                .entrySet().stream()
                        .flatMap(wording -> wording.getValue().phrases().keySet().stream()
                                .filter(kind -> kind != Statement.Kind.ROW)
                                .flatMap(kind ->
                                        PhrasePattern.of(kind, wording.getValue(), wording.getKey(), keepsMarks)))
                        .toList();
    }

    /** The strictest reading decides, since a teacher's phrases may differ in no more than a mark or a letter. */
    private Optional<List<Piece>> asPhrases(String line) {
        return asPhrases(line, new FoldedText(line, true), withMarks, false).or(() -> {
            FoldedText folded = new FoldedText(line, false);
            return asPhrases(line, folded, withoutMarks, false).or(() -> asPhrases(line, folded, withoutMarks, true));
        });
    }

    private static Optional<List<Piece>> asPhrases(
            String line, FoldedText text, List<PhrasePattern> patterns, boolean allowsSlips) {
        TreeMap<Integer, Route> routes = new TreeMap<>();
        for (Integer at = 0; at != null && at < text.length(); at = routes.higherKey(at)) {
            Route before = routes.get(at);
            for (PhrasePattern pattern : patterns) {
                PhrasePattern.Match match = pattern.matchAt(text, at, allowsSlips);
                if (match != null) {
                    // Without its marks, such a phrase cannot be told from an echo of the input.
                    boolean isBare = !text.keepsMarks && pattern.isWordless();
                    routes.merge(
                            match.end(),
                            new Route(before, at, match, isBare || (before != null && before.isAmbiguous())),
                            LineReader::either);
                }
            }
        }
        return Optional.ofNullable(routes.get(text.length()))
                .map(route -> route.isAmbiguous() ? List.of() : piecesOf(route, line, text));
    }

    /** Two languages may well say the same. */
    private static Route either(Route one, Route other) {
        boolean agree = one.start() == other.start()
                && one.last().statement().equals(other.last().statement());
        return agree ? one : new Route(one.before(), one.start(), one.last(), true);
    }

    private static List<Piece> piecesOf(Route whole, String line, FoldedText text) {
        Deque<Piece> pieces = new ArrayDeque<>();
        int end = line.length();
        for (Route route = whole; route != null; route = route.before()) {
            int start = route.before() == null ? 0 : text.placeOf(route.start());
            pieces.push(
                    new Piece(start, end, route.last().statement(), route.last().language()));
            end = start;
        }
        return List.copyOf(pieces);
    }

    /** The row's letter and then a symbol for each cell, among any spacing and other punctuation. */
    private Optional<List<Piece>> asRow(String line) {
        Wording wording = format.wording(Language.EN);
        String text = line.strip();
        int row = text.isEmpty() ? -1 : Character.toLowerCase(text.charAt(0)) - 'a';
        int size = format.exercise().size();
        if (!wording.phrases().containsKey(Statement.Kind.ROW) || row < 0 || row >= size) {
            return Optional.empty();
        }
        StringBuilder cells = new StringBuilder();
        for (String symbol :
                text.codePoints().skip(1).mapToObj(Character::toString).toList()) {
            if (symbol.equals(wording.water()) || symbol.equals(wording.ship())) {
                cells.append(symbol.equals(wording.ship()) ? Statement.SHIP : Statement.WATER);
            } else if (symbol.equalsIgnoreCase(wording.water()) || symbol.equalsIgnoreCase(wording.ship())) {
                cells.append(symbol.equalsIgnoreCase(wording.ship()) ? Statement.SHIP : Statement.WATER);
            } else if (!FoldedText.wordsOf(symbol).isEmpty()) {
                return Optional.empty();
            }
        }
        Statement drawn = new Statement(Statement.Kind.ROW, Character.toString('a' + row), cells.toString());
        return cells.length() == size
                ? Optional.of(List.of(new Piece(0, line.length(), drawn, Language.EN)))
                : Optional.empty();
    }
}
