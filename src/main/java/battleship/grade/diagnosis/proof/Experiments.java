package battleship.grade.diagnosis.proof;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.evidence.Evidence;
import java.util.List;
import java.util.Optional;

/** Runs a program on cases that count for nothing. All of them share one budget, so any may be left out. */
public interface Experiments {
    /** What the first of these cases show, as many as could be run. */
    List<Evidence> run(List<GameRecord> games);

    /** The cases that test the edges of a format's rules. */
    List<GameRecord> builtCases(Format format, boolean mayBeOpen);

    /** What a build with sanitizers says of a case. Empty if there is no such build, or if it says nothing. */
    Optional<SanitizerReport> runSanitized(GameRecord game);
}
