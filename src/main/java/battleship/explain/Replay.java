package battleship.explain;

import battleship.format.BadInput;
import battleship.format.Batch;
import battleship.format.CaseReader;
import battleship.format.Ending;
import battleship.format.Format;
import battleship.format.Guide;
import battleship.format.Language;
import battleship.format.Narrator;
import battleship.format.Rules;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a case again on the rules, up to the move that a given line of its answer belongs to. */
public final class Replay {

    /** Past this many, later misses are not drawn, so that a huge case cannot fill the heap. */
    private static final int MOST_MISSES = 100_000;

    private final Format format;
    private final Rules rules;
    private final List<Set<Cell>> misses;

    private Replay(CaseReader reader) {
        int count = reader.setup().boards();
        this.format = reader.format();
        this.rules = new Rules(reader.setup());
        this.misses = Stream.<Set<Cell>>generate(HashSet::new).limit(count).toList();
    }

    /** Explains the answer's line with this number, from 1. A line past the end is explained by the last move. */
    public static Optional<Explanation> explain(CaseReader reader, int outputLine) throws BadInput {
        Replay replay = new Replay(reader);
        Narrator narrator = reader.format().narrator(Language.EN);
        StringBuilder answer = new StringBuilder();
        narrator.begin(answer);
        int linesBefore = takeLines(answer);
        Turn last = null;
        Outcome outcome = Outcome.MISS;
        for (boolean more = true; more && !narrator.isOver(); ) {
            Batch batch = reader.next();
            for (int i = 0; i < batch.turns().size() && !narrator.isOver(); i++) {
                last = batch.turns().get(i);
                outcome = replay.play(last.move());
                narrator.tell(last, outcome, answer);
                int lines = takeLines(answer);
                if (outputLine <= linesBefore + lines) {
                    Guide.Moment moment = replay.moment(last, outcome, Math.max(-1, outputLine - linesBefore - 1));
                    return Optional.of(
                            replay.explain(last, moment, replay.format.guide().reason(moment)));
                }
                linesBefore += lines;
            }
            more = batch.ending() instanceof Ending.More;
        }
        String reason = narrator.isOver() ? "the game ends with this move" : "this is the last move";
        return last == null
                ? Optional.empty()
                : Optional.of(replay.explain(
                        last, replay.moment(last, outcome, 0), reason + ", and nothing follows its answer"));
    }

    private Outcome play(Move move) {
        if (move instanceof Move.Fire fire && misses.get(move.board()).size() < MOST_MISSES) {
            misses.get(move.board()).add(fire.target());
        }
        return rules.play(move);
    }

    private Guide.Moment moment(Turn turn, Outcome outcome, int line) {
        return new Guide.Moment(turn.move(), outcome, rules.board(turn.move()), line);
    }

    private Explanation explain(Turn turn, Guide.Moment moment, String reason) {
        Chart chart = new Chart(format.guide(), moment, misses.get(turn.move().board()));
        return new Explanation(turn.line(), format.spell(turn.move()), reason, chart.lines());
    }

    private static int takeLines(StringBuilder answer) {
        int lines = 0;
        for (int end = answer.indexOf("\n"); end >= 0; end = answer.indexOf("\n", end + 1)) {
            lines++;
        }
        answer.setLength(0);
        return lines;
    }
}
