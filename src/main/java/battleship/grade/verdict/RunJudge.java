package battleship.grade.verdict;

import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.RunResult;
import battleship.program.scheduler.RunOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decides the verdict where there is no output to judge: the program was not built, not run, or did not end well. */
public final class RunJudge {

    private static final int STDERR_LINES = 8;
    private static final int MOST_FRAMES = 5;
    private static final int LONGEST_LINE = 250;

    private static final Map<Integer, String> SIGNALS =
            Map.of(2, "INT", 4, "ILL", 6, "ABRT", 8, "FPE", 9, "KILL", 11, "SEGV", 13, "PIPE", 15, "TERM");

    private static final Pattern FULL_HEAP =
            Pattern.compile("java\\.lang\\.OutOfMemoryError: Java heap space|JavaScript heap out of memory");

    private RunJudge() {}

    /** Empty if the program can be run. That goes for one with no worker to build it too, as each run will say so. */
    public static Optional<Judgement> ofBuild(RunOutcome outcome, String origin) {
        if (outcome instanceof RunOutcome.CompileError error) {
            return Optional.of(new Judgement(Verdict.CE, error.reason(), error.compilerOutput()));
        }
        if (outcome instanceof RunOutcome.MissingTool missing) {
            return Optional.of(new Judgement(Verdict.REVIEW, missing.reason()));
        }
        return outcome instanceof RunOutcome.Failed failed
                ? Optional.of(ofUnbuilt(origin, failed.reason()))
                : Optional.empty();
    }

    public static Judgement ofUnbuilt(String origin, String fault) {
        return new Judgement(Verdict.JE, origin + ": cannot be built: " + fault);
    }

    public static Judgement ofNoRun(RunOutcome outcome) {
        if (outcome instanceof RunOutcome.Failed failed) {
            return new Judgement(Verdict.JE, "could not be run: " + failed.reason());
        }
        if (outcome instanceof RunOutcome.Unsupported unsupported) {
            return new Judgement(Verdict.REVIEW, unsupported.reason(), lastLines(unsupported.errorTail()));
        }
        return outcome instanceof RunOutcome.Cancelled
                ? Judgement.NOT_WANTED
                : new Judgement(Verdict.UNJUDGED, "there was no worker to run it");
    }

    public static Judgement ofFailedRun(RunResult run, boolean outputIsRight, Limits limits) {
        String despite = outputIsRight ? "its output was right, but it " : "";
        String memory = Messages.size(limits.memory());
        return switch (run.end()) {
            case OUT_OF_CPU_TIME ->
                new Judgement(Verdict.TLE, "used more than " + Messages.time(limits.time()) + " of processor time");
            case OUT_OF_WALL_TIME ->
                new Judgement(
                        Verdict.TLE,
                        "ran out of wall time: it slept or was blocked for more than "
                                + Messages.time(limits.waiting()));
            case WAITED_FOR_INPUT ->
                new Judgement(
                        Verdict.TLE,
                        "waited for input while the validator waited too; it must flush each answer, and exit after the last");
            case NEVER_ENDED ->
                new Judgement(
                        Verdict.TLE,
                        "ran out of wall time: it had not ended after " + Messages.time(limits.longestRun()));
            case OUT_OF_MEMORY -> new Judgement(Verdict.MLE, "used more than " + memory + " of memory");
            case TOO_MUCH_OUTPUT -> new Judgement(Verdict.OLE, "printed more than " + Messages.size(limits.output()));
            case TOO_MANY_PROCESSES ->
                new Judgement(Verdict.RE, "had more than " + ProcessRunner.MOST_PROCESSES + " processes");
            // Such a heap is set just below the limit, so the program meets that first.
            case EXITED ->
                FULL_HEAP.matcher(run.errorTail()).find()
                        ? new Judgement(
                                Verdict.MLE,
                                "asked for more memory than the limit of " + memory + " leaves for its heap")
                        : new Judgement(Verdict.RE, despite + exit(run.exitCode()), lastLines(run.errorTail()));
        };
    }

    /** The judgement on a run that failed, if that may be this machine's doing and so is not counted against the student. */
    public static Optional<Judgement> ofDoubtfulFailure(RunOutcome.Ran ran, String log) {
        return ran.gap().isEmpty()
                ? ran.result().doubt().map(doubt -> new Judgement(Verdict.JE, doubt, log))
                : Optional.of(new Judgement(Verdict.REVIEW, ran.gap(), log));
    }

    public static String exit(int code) {
        int signal = RunResult.signalIn(code);
        String named = "signal " + signal + (SIGNALS.containsKey(signal) ? " (SIG" + SIGNALS.get(signal) + ")" : "");
        return code > RunResult.SIGNALLED
                ? "was ended by " + named
                : "ended with exit code " + code + (signal == 0 ? "" : ", which a shell gives for " + named);
    }

    /** A stack trace of Java or JavaScript starts with its cause, so all but its first frames are left out. */
    public static String lastLines(String text) {
        List<String> lines = new ArrayList<>();
        int frames = 0;
        for (String line : text.strip().lines().toList()) {
            frames = line.matches("\\s+at .*") ? frames + 1 : 0;
            if (frames <= MOST_FRAMES) {
                lines.add(Escaper.shortened(line, LONGEST_LINE));
            }
        }
        return String.join("\n", lines.subList(Math.max(0, lines.size() - STDERR_LINES), lines.size()));
    }
}
