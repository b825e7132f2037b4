package battleship.game.format;

import battleship.game.mistakes.Deviation;
import battleship.game.mistakes.Mistake;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.game.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One game as a program with some known mistakes plays it. With none, it is the real game. */
final class MistakenGame {
    private final GameRecord game;
    private final GameState boards;
    private final List<Deviation> deviations;
    private final List<AnswerLine> lines = new ArrayList<>();

    MistakenGame(GameRecord game, List<Mistake.Variant> mistakes) {
        this.game = game;
        this.boards = new GameState(game.setup());
        this.deviations = mistakes.stream().map(Mistake.Variant::forOneGame).toList();
    }

    /** What the program states. Empty where that depends on how it was written, as when a ship leaves its board. */
    Optional<List<AnswerLine>> play() {
        OutputWriter writer = game.format().outputWriter();
        writer.begin(statement -> state(-1, statement, 0));
        try {
            for (int number = 0; number < game.moves().size() && !writer.isOver(); number++) {
                int move = number;
                Move understood = changed(game.moves().get(move), Deviation::read);
                Outcome outcome = outcomeOf(changed(understood, Deviation::aim));
                if (outcome == null) {
                    return Optional.empty();
                }
                writer.write(new Turn(understood, 0), outcome, statement -> state(move, statement, 0));
            }
            return Optional.of(lines);
        } catch (BadInputException unanswerable) {
            return Optional.empty();
        }
    }

    Optional<String> print(Language language) {
        return play().map(played -> {
            Wording wording = game.format().wording(language);
            StringBuilder text = new StringBuilder();
            played.forEach(line -> wording.write(line.statement(), text));
            return changed(text.toString(), Deviation::print);
        });
    }

    private <T> T changed(T usual, BiFunction<Deviation, T, T> step) {
        T value = usual;
        for (Deviation deviation : deviations) {
            value = step.apply(deviation, value);
        }
        return value;
    }

    private @Nullable Outcome outcomeOf(Move move) {
        Board board = boards.board(move);
        if (move instanceof Move.Place place) {
            return place(board, place.ship(), 0);
        }
        Outcome outcome = boards.play(move);
        return outcome instanceof Outcome.Echo echo && !deviations.isEmpty()
                ? nearest(board, ((Move.Fire) move).target(), echo)
                : changed(
                        outcome, (deviation, soFar) -> soFar instanceof Outcome.Hit hit ? deviation.judge(hit) : soFar);
    }

    private Outcome place(Board board, Ship ship, int from) {
        return from == deviations.size()
                ? board.place(ship)
                : deviations.get(from).place(board, ship, passedOn -> place(board, passedOn, from + 1));
    }

    /** Null if it sees no ship at all. */
    private Outcome.@Nullable Echo nearest(Board board, Cell shot, Outcome.Echo real) {
        List<Ship> ships = new ArrayList<>(board.fleet());
        deviations.forEach(deviation -> ships.addAll(deviation.imaginedShips()));
        ships.add(0, board.shipAt(real.nearest()).orElseThrow());
        Outcome.Echo nearest = null;
        int least = Integer.MAX_VALUE;
        for (Ship ship : ships) {
            // The search for a mistake spends most of its time here, and most ships are too far to matter.
            int ring = ship.nearestTo(shot).distanceTo(shot);
            for (int offset = 0; offset < ship.length() && ring < least; offset++) {
                Deviation.Sighting seen = new Deviation.Sighting(board, shot, ship, ship.cell(offset));
                int distance = distanceOf(seen);
                if (distance < least) {
                    least = distance;
                    nearest = new Outcome.Echo(seen.cell(), distance);
                }
            }
        }
        return nearest;
    }

    private int distanceOf(Deviation.Sighting seen) {
        int distance = Objects.requireNonNull(game.setup().sonar()).between(seen.shot(), seen.cell());
        for (Deviation deviation : deviations) {
            if (deviation.overlooks(seen)) {
                return Integer.MAX_VALUE;
            }
            distance = deviation.measure(seen, distance);
        }
        return distance;
    }

    private void state(int move, Statement statement, int from) {
        if (from == deviations.size()) {
            game.format()
                    .wording(Language.EN)
                    .asStated(statement)
                    .ifPresent(stated -> lines.add(new AnswerLine(move, stated)));
        } else {
            deviations.get(from).state(statement).forEach(stated -> state(move, stated, from + 1));
        }
    }
}
