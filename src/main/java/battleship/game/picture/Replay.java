package battleship.game.picture;

import battleship.game.format.CaseReader;
import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.play.GameStepper;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.wording.Language;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a case again on the rules, a move at a time. */
public final class Replay {

    /** Past this many, later misses are not drawn, so that a huge case cannot fill the heap. */
    private static final int MOST_MISSES = 100_000;

    /** A move that was played, counted from 0, and the lines that answer it. */
    record Step(int number, Turn turn, Outcome outcome, String answer) {}

    private final CaseReader reader;
    private final GameStepper stepper;
    private final GameState rules;
    private final List<Set<Cell>> misses;
    private final String preamble;
    private final Iterator<Turn> turns;

    Replay(CaseReader reader, Language language) {
        this.reader = reader;
        this.turns = reader.turns().iterator();
        this.stepper = reader.format().stepper(language);
        this.rules = new GameState(reader.setup());
        this.misses = Stream.<Set<Cell>>generate(HashSet::new)
                .limit(reader.setup().boards())
                .toList();
        this.preamble = stepper.takeText();
    }

    /** Explains the answer's line with this number, from 1. A line past the end is explained by the last move. */
    public static Optional<Explanation> explain(CaseReader reader, int outputLine) throws BadInputException {
        Replay replay = new Replay(reader, Language.EN);
        int linesBefore = linesIn(replay.preamble);
        Step last = null;
        while (replay.hasNext()) {
            last = replay.next();
            int lines = linesIn(last.answer());
            if (outputLine <= linesBefore + lines) {
                Explainer.Moment moment = replay.moment(last, Math.max(-1, outputLine - linesBefore - 1));
                return Optional.of(
                        replay.explain(last, moment, reader.format().explainer().reason(moment)));
            }
            linesBefore += lines;
        }
        String reason = replay.stepper.isOver() ? "the game ends with this move" : "this is the last move";
        return last == null
                ? Optional.empty()
                : Optional.of(
                        replay.explain(last, replay.moment(last, 0), reason + ", and nothing follows its answer"));
    }

    /** The board of a case's last move, with that move marked. The case must have one. */
    public static List<String> lastBoard(CaseReader reader) throws BadInputException {
        Replay replay = new Replay(reader, Language.EN);
        Step last = replay.next();
        while (replay.hasNext()) {
            last = replay.next();
        }
        return replay.explain(last, replay.moment(last, 0), "").board();
    }

    /** Explains one cell of the drawing that follows this move. */
    public static Explanation explainCell(CaseReader reader, int move, Cell cell) throws BadInputException {
        Replay replay = new Replay(reader, Language.EN);
        Step step = replay.next();
        while (step.number() < move) {
            step = replay.next();
        }
        Format format = reader.format();
        Board board = replay.board(0);
        String name =
                format.explainer().rowName(cell.row()) + format.explainer().columnName(cell.column());
        String reason = board.shipAt(cell)
                .map(ship -> name + " is on the ship " + format.textOf(new Move.Place(0, ship)))
                .orElse("no ship covers " + name);
        Explainer.Moment marked = new Explainer.Moment(new Move.Fire(0, cell), Outcome.MISS, board, 0);
        List<String> diagram = new BoardDiagram(format.explainer(), marked, Set.of()).lines("the wrong cell");
        return new Explanation(
                move, step.turn().line(), format.textOf(step.turn().move()), reason, diagram, cell, "");
    }

    boolean hasNext() {
        return !stepper.isOver() && turns.hasNext();
    }

    Step next() throws BadInputException {
        Turn turn = turns.next();
        if (turn.move() instanceof Move.Fire fire && misses(fire.board()).size() < MOST_MISSES) {
            misses(fire.board()).add(fire.target());
        }
        Outcome outcome = stepper.step(turn, rules::play);
        return new Step(stepper.movesPlayed() - 1, turn, outcome, stepper.takeText());
    }

    Board board(int number) {
        return rules.board(number);
    }

    /** The cells of a board that were shot at. Those without a ship are its misses. */
    Set<Cell> misses(int board) {
        return misses.get(board);
    }

    Explainer.Moment moment(Step step, int line) {
        return new Explainer.Moment(
                step.turn().move(), step.outcome(), rules.board(step.turn().move()), line);
    }

    private Explanation explain(Step step, Explainer.Moment moment, String reason) {
        Move move = step.turn().move();
        BoardDiagram diagram = new BoardDiagram(reader.format().explainer(), moment, misses(move.board()));
        return new Explanation(
                step.number(),
                step.turn().line(),
                reader.format().textOf(move),
                reason,
                diagram.lines("this move"),
                null,
                "");
    }

    private static int linesIn(String text) {
        return (int) text.lines().count();
    }
}
