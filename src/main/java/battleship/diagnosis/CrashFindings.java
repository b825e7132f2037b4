package battleship.diagnosis;

import battleship.format.GameRecord;
import battleship.io.Escaper;
import battleship.io.Messages;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up a program's crashes, and tells each sort once: what it means, and how far the program had got. */
final class CrashFindings {
    private static final int MOST_TOLD = 3;
    private static final int MOST_SORTS = 100;

    /** Runs that ended alike. The example is the first that did not get to the end, if any. */
    private record Runs(Evidence example, long count, boolean allRight, boolean allAnswered) {
        Runs plus(Runs more) {
            return new Runs(
                    allAnswered && !more.allAnswered ? more.example : example,
                    count + more.count,
                    allRight && more.allRight,
                    allAnswered && more.allAnswered);
        }
    }

    private final Map<Crash, Runs> runs = new LinkedHashMap<>();

    void add(Crash crash, Evidence evidence) {
        if (runs.size() < MOST_SORTS || runs.containsKey(crash)) {
            Evidence.Stated stated = evidence.stated();
            boolean answered = evidence.gameRight()
                    || (stated != null && !crash.atLimit() && stated.answers() >= Math.max(1, stated.due()));
            runs.merge(crash, new Runs(evidence, 1, evidence.gameRight(), answered), Runs::plus);
        }
    }

    List<Finding> findings(Diagnoser.Trial trial) {
        return runs.entrySet().stream()
                .sorted(Comparator.comparingLong(sort -> -sort.getValue().count()))
                .limit(MOST_TOLD)
                .map(sort -> new Finding(Finding.Kind.CRASH, sentence(sort.getKey(), sort.getValue(), trial), null))
                .toList();
    }

    private static String sentence(Crash crash, Runs runs, Diagnoser.Trial trial) {
        String text = "In " + Messages.count(runs.count(), "case")
                + (runs.allRight()
                        ? " every answer was right, and then"
                        : runs.allAnswered() ? " there was no answer left to give, and then" : "")
                + " the program " + crash.what() + "."
                + (crash.meaning().isEmpty() ? "" : " That usually means that " + crash.meaning() + ".");
        Evidence.Stated stated = runs.example().stated();
        if (runs.allAnswered() || stated == null) {
            return text;
        }
        return text
                + progress(stated)
                + (crash.atLimit() || crash.isPastTheInput() ? "" : lastMove(crash, stated, trial));
    }

    private static String progress(Evidence.Stated stated) {
        String in = stated.name().isEmpty() ? " In one of them" : " In case " + Escaper.of(stated.name()) + ",";
        if (stated.wrong()) {
            return in + " its answers had gone wrong before that.";
        }
        String printed = stated.readable() == 0
                ? " no answer can be read in its output"
                : " " + Messages.number(stated.readable()) + " of " + Messages.count(stated.due(), "answer")
                        + " can be read in its output, none of them wrong";
        return in
                + printed
                + (stated.readable() < stated.due()
                        ? "; output that is still in a buffer is lost, so it may have got further."
                        : ".");
    }

    /** Halves the case until one move makes the difference. What it printed is no guide to that. */
    private static String lastMove(Crash crash, Evidence.Stated stated, Diagnoser.Trial trial) {
        GameRecord game = stated.game().get();
        int passing = game.format().fleetSize() - 1;
        int failing = game.moves().size();
        while (failing - passing > 1) {
            int moves = (passing + failing) / 2;
            Evidence evidence =
                    trial.run(game.with(game.moves().subList(0, moves))).orElse(null);
            if (evidence == null
                    || (evidence.crash() != null && evidence.crash().atLimit())) {
                return "";
            }
            if (crash.equals(evidence.crash())) {
                failing = moves;
            } else {
                passing = moves;
            }
        }
        if (failing == game.format().fleetSize()) {
            // If it answered shots, it is the early end of the input that it cannot take.
            return stated.answers() > 0
                    ? ""
                    : " It does so even when that case is cut off before its first "
                            + (failing == 0 ? "move." : "shot.");
        }
        return " It does so when that case is cut off after move " + failing + ", "
                + Finding.quoted(game.format().textOf(game.moves().get(failing - 1)))
                + ", and not when it is cut off before.";
    }
}
