package battleship.cluster;

import battleship.load.FinalStats;
import battleship.load.IntervalStats;
import battleship.load.LoadPlan;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.sandbox.SandboxMode;
import battleship.submission.FileChunk;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a coordinator and a worker say to each other. A change here needs a new {@link #VERSION}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@SuppressWarnings("ArrayRecordComponent") // Inputs are only read.
sealed interface Message {

    String VERSION = Objects.requireNonNullElse(Message.class.getPackage().getImplementationVersion(), "unpackaged")
            + ", protocol 1";

    // Joining. Every version must be able to read the first two.

    /** A worker's first message. It offers to do this many errands at once, and each answer asks for another. */
    record Greeting(String version, int jobs) implements Message {}

    /** From either side: it will not work with the other. */
    record Refused(String reason) implements Message {}

    /** What kind of job it is. */
    sealed interface JobConfig extends Message {}

    record Grading(Limits limits, SandboxMode sandboxMode) implements JobConfig {}

    record LoadTest() implements JobConfig {}

    record Accepted(List<String> warnings) implements Message {}

    /** The job is over. */
    record Dismissed() implements Message {}

    // Grading. A program's files and then its recipe come before the first errand that needs it.

    /** Each is answered before the next is sent, so a program of any size takes little heap at either end. */
    record Delivery(long id, int program, FileChunk chunk) implements Message {}

    /** How to make a program of the delivered files. */
    sealed interface ProgramSpec extends Message {
        int program();
    }

    record FromSubmission(int program, String name, String origin, List<String> paths) implements ProgramSpec {}

    record FromCommand(int program, List<String> texts, List<String> paths) implements ProgramSpec {}

    /** Build the program if that is not yet done, and run it if there is an input. */
    record RunRequest(long id, int program, byte @Nullable [] input) implements Message {}

    /** The errand's result no longer matters, so it needs no second run. */
    record Withdrawn(long id) implements Message {}

    sealed interface Answer extends Message {
        long id();
    }

    /** The parcel is unpacked, or the program built. */
    record Done(long id) implements Answer {}

    record Unbuildable(long id, String reason, String compilerOutput) implements Answer {}

    record Ran(long id, RunResult result) implements Answer {}

    /** This worker lacks a tool for the program. */
    record HandedBack(long id, String reason) implements Answer {}

    /** A fault of this worker or its machine. */
    record Failed(long id, String reason) implements Answer {}

    // Load tests.

    /** The plan is this worker's part, as one of so many. */
    record Share(LoadPlan plan, int workers) implements Message {}

    record Starting(int live) implements Message {}

    /** All the worker's games are alive, and wait for {@link Start}. */
    record Ready() implements Message {}

    record Start() implements Message {}

    record Cancel() implements Message {}

    record Interval(boolean measured, IntervalStats interval) implements Message {}

    record Finished(FinalStats finalStats) implements Message {}
}
