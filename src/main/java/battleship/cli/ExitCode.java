package battleship.cli;

import battleship.answer.AnswerStatus;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;

/** The exit codes of every command. Where several apply, the highest is given. */
final class ExitCode {

    static final int ALL_WELL = 0;
    static final int CASE_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int OUR_FAULT = 3;

    private ExitCode() {}

    static int of(AnswerStatus status) {
        return switch (status) {
            case ANSWERED -> ALL_WELL;
            case REFUSED -> BAD_INPUT;
            case CRASHED -> OUR_FAULT;
        };
    }

    static int of(VerdictCounts counts) {
        return counts.byVerdict().keySet().stream().mapToInt(ExitCode::of).max().orElse(ALL_WELL);
    }

    /** A package's own submissions are meant to fail cases. */
    static int ofExamples(VerdictCounts counts, boolean asExpected) {
        return of(counts) > CASE_FAILED ? of(counts) : asExpected ? ALL_WELL : CASE_FAILED;
    }

    static int of(Verdict verdict) {
        return switch (verdict) {
            case AC -> ALL_WELL;
            case BAD_INPUT -> BAD_INPUT;
            case JE, UNJUDGED -> OUR_FAULT;
            default -> CASE_FAILED;
        };
    }
}
