package battleship.tournament.play;

import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Messages;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Why a bot forfeited a game.
 *
 * @param what goes after "it", and is the same for all games that are forfeited in this way
 * @param detail sentences on this game; often empty
 * @param dialogue the last lines of it
 * @param log the end of the bot's stderr, or the compiler's message
 */
public record Forfeit(Cause cause, String what, String detail, List<String> dialogue, String log) {
    /** The names are codes in reports, in lower case and with hyphens. */
    public enum Cause {
        UNREADABLE_ANSWER(Verdict.WA),
        OFF_THE_BOARD(Verdict.WA),
        ILLEGAL_FLEET(Verdict.WA),
        EARLY_EXIT(Verdict.WA),
        CRASH(Verdict.RE),
        TIME_LIMIT(Verdict.TLE),
        STALL(Verdict.TLE),
        NO_ANSWER(Verdict.TLE),
        UNENDED_LINE(Verdict.TLE),
        UNREAD_INPUT(Verdict.TLE),
        MEMORY_LIMIT(Verdict.MLE),
        OUTPUT_LIMIT(Verdict.OLE),
        COMPILE_ERROR(Verdict.CE),
        SKIPPED(Verdict.SKIPPED);

        private final Verdict verdict;

        Cause(Verdict verdict) {
            this.verdict = verdict;
        }

        public Verdict verdict() {
            return verdict;
        }

        public String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public Forfeit(Cause cause, String what, String detail) {
        this(cause, what, detail, List.of(), "");
    }

    /** That of a bot which ended, or was ended at a limit, while its answer was due. */
    static Forfeit ofEnd(RunResult run, Limits limits) {
        Optional<Crash> crash = Crash.of(run, RunJudge.exit(run.exitCode()));
        if (crash.isEmpty()) {
            return new Forfeit(Cause.EARLY_EXIT, "exits while its answer is due", "");
        }
        Judgement judgement = RunJudge.ofFailedRun(run, false, limits);
        String meaning = crash.get().explained(false).strip();
        return switch (run.end()) {
            case OUT_OF_CPU_TIME ->
                new Forfeit(
                        Cause.TIME_LIMIT,
                        "uses more than " + Messages.time(limits.time()) + " of processor time in a game",
                        "");
            case NEVER_ENDED ->
                new Forfeit(
                        Cause.TIME_LIMIT, "has not finished a game after " + Messages.time(limits.longestRun()), "");
            case OUT_OF_WALL_TIME ->
                new Forfeit(
                        Cause.STALL,
                        "sleeps or is blocked for more than " + Messages.time(limits.waiting()) + " in a game",
                        "");
            case WAITED_FOR_INPUT -> new Forfeit(Cause.NO_ANSWER, "waits for input without having answered", "");
            case OUT_OF_MEMORY ->
                new Forfeit(Cause.MEMORY_LIMIT, "uses more than " + Messages.size(limits.memory()) + " of memory", "");
            case TOO_MUCH_OUTPUT -> ofFlood(limits);
            case TOO_MANY_PROCESSES, EXITED ->
                new Forfeit(
                        judgement.verdict() == Verdict.MLE ? Cause.MEMORY_LIMIT : Cause.CRASH,
                        crash.get().what(),
                        meaning,
                        List.of(),
                        judgement.log());
        };
    }

    static Forfeit ofFlood(Limits limits) {
        return new Forfeit(Cause.OUTPUT_LIMIT, "prints more than " + Messages.size(limits.output()) + " in a game", "");
    }

    Forfeit after(List<String> lastLines) {
        return new Forfeit(cause, what, detail, lastLines, log);
    }
}
