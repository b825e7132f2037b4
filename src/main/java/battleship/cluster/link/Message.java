package battleship.cluster.link;

import battleship.load.measure.FinalStats;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LoadPlan;
import battleship.program.build.BuildPlan;
import battleship.program.process.Limits;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a coordinator and a worker say to each other. A change here needs a new {@link #VERSION}. */
public sealed interface Message {
    String VERSION = Objects.requireNonNullElse(Message.class.getPackage().getImplementationVersion(), "unpackaged")
            + ", protocol 6";

    // Joining. Every version must be able to read the first two.

    /** A worker's first message. It offers to do this many runs at once. */
    record Greeting(String version, int jobs) implements Message {}

    /** From either side: it will not work with the other. */
    record Refused(String reason) implements Message {}

    /** What kind of job it is. */
    sealed interface JobConfig extends Message {}

    record GradingJob(Limits limits, SandboxSettings sandbox, boolean fingerprints) implements JobConfig {}

    record LoadJob() implements JobConfig {}

    /** The worker is set up for the job. A load test needs no sandbox. */
    record Accepted(@Nullable SandboxKind sandbox) implements Message {}

    record JobOver() implements Message {}

    // Grading. A program's files and then its definition come before the first request that needs it.

    /** Each is answered before the next is sent, so a program of any size takes little heap at either end. */
    record Upload(int program, FileChunk chunk) implements Message {}

    record Stored(int program, @Nullable String failure) implements Message {}

    /** How to make a program of the uploaded files. */
    sealed interface Definition extends Message {
        int program();

        List<String> paths();
    }

    record FromSubmission(int program, String name, String origin, List<String> paths, BuildPlan plan)
            implements Definition {}

    record FromCommand(int program, List<String> texts, List<String> paths) implements Definition {}

    /** Build the program unless that is done, and run it if there is an exchange. */
    record RunRequest(long id, int program, @Nullable Exchange exchange) implements Message {}

    record RunReply(long id, RunOutcome outcome) implements Message {}

    // Load tests.

    /** The plan is this worker's part, as one of so many. */
    record Share(LoadPlan plan, int workers) implements Message {}

    record Starting(int live) implements Message {}

    /** All the worker's games are alive, and wait for {@link Start}. */
    record Ready() implements Message {}

    record Start() implements Message {}

    record Cancel() implements Message {}

    record Interval(boolean measured, IntervalStats stats) implements Message {}

    record Finished(FinalStats finalStats) implements Message {}
}
