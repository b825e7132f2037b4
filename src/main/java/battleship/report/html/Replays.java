package battleship.report.html;

import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.game.picture.Recording;
import battleship.game.rules.Metric;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import battleship.suite.testcase.CaseSource;
import battleship.suite.testcase.TestCase;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records the games behind failures, for the page to step through. Recent ones are kept, as pages share them. */
final class Replays {

    /** A replay holds the block with the wrong move and one to either side. */
    private static final int BLOCK = 100;

    private static final int KEPT = 200;

    /** The stretch of a game that shows a failure. Many failures have the same. */
    record Segment(TestCase input, Format format, Language language, int firstMove) {

        static Segment around(int move, TestCase input, Format format, Language language) {
            return new Segment(input, format, language, Math.max(0, move / BLOCK - 1) * BLOCK);
        }
    }

    private record ReplayJson(
            int size,
            boolean manhattan,
            List<String> boardNames,
            Map<Integer, String> rowNames,
            Map<Integer, String> columnNames,
            int firstMove,
            boolean continues,
            List<List<Object>> before,
            List<List<Object>> frames) {}

    private final Map<Segment, Optional<ScriptJson>> recent = new LinkedHashMap<>(KEPT, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Segment, Optional<ScriptJson>> eldest) {
            return size() > KEPT;
        }
    };

    /** Empty if the case has no move to show. */
    Optional<ScriptJson> of(Segment segment) {
        return recent.computeIfAbsent(segment, Replays::recorded);
    }

    private static Optional<ScriptJson> recorded(Segment segment) {
        try (CaseSource source = CaseSource.stored(segment.input())) {
            Recording recording = Recording.of(
                    source.read(List.of(segment.format())), segment.language(), segment.firstMove(), 3 * BLOCK);
            return recording.frames().isEmpty() ? Optional.empty() : Optional.of(json(recording, segment.format()));
        } catch (BadInputException noGame) {
            return Optional.empty();
        }
    }

    private static ScriptJson json(Recording recording, Format format) {
        Explainer explainer = format.explainer();
        Map<Integer, String> rows = new HashMap<>();
        Map<Integer, String> columns = new HashMap<>();
        Stream.concat(recording.before().stream(), recording.frames().stream().map(Recording.Frame::picture))
                .map(Recording.Picture::viewport)
                .distinct()
                .forEach(shown -> IntStream.range(0, shown.side()).forEach(i -> {
                    rows.computeIfAbsent(shown.top() + i, explainer::rowName);
                    columns.computeIfAbsent(shown.left() + i, explainer::columnName);
                }));
        return ScriptJson.of(new ReplayJson(
                recording.boardSize(),
                format.exercise().distance() == Metric.MANHATTAN,
                IntStream.range(0, recording.before().size())
                        .mapToObj(explainer::boardName)
                        .toList(),
                rows,
                columns,
                recording.firstMove(),
                recording.continues(),
                recording.before().stream().map(Replays::picture).toList(),
                recording.frames().stream().map(frame -> frame(frame, format)).toList()));
    }

    /** Frames are most of a page, so they go as arrays, which replay.js names. */
    private static List<Object> frame(Recording.Frame frame, Format format) {
        Move move = frame.turn().move();
        List<Integer> echo = frame.outcome() instanceof Outcome.Echo heard
                ? List.of(
                        heard.distance(), heard.nearest().row(), heard.nearest().column())
                : List.of();
        return List.of(
                frame.turn().line(),
                format.textOf(move),
                frame.answer().stripTrailing(),
                frame.reason(),
                move.board(),
                picture(frame.picture()),
                area(move),
                echo);
    }

    private static List<Object> picture(Recording.Picture picture) {
        return List.of(picture.viewport().top(), picture.viewport().left(), picture.cells());
    }

    /** The top, left, height and width of the cells that a move names. */
    private static List<Integer> area(Move move) {
        Ship cells = move instanceof Move.Place place
                ? place.ship()
                : new Ship(((Move.Fire) move).target(), 1, Orientation.HORIZONTAL);
        int length = Math.max(1, cells.length());
        return List.of(
                cells.bow().row(),
                cells.bow().column(),
                cells.isHorizontal() ? 1 : length,
                cells.isHorizontal() ? length : 1);
    }
}
