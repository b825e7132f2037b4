package battleship.program.scheduler;

import akka.actor.typed.Behavior;
import akka.actor.typed.PostStop;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.engine.threads.Blocking;
import battleship.io.error.Faults;
import battleship.io.text.Bytes;
import battleship.program.build.CompileException;
import battleship.program.build.MissingToolException;
import battleship.program.build.ProgramBuilder;
import battleship.program.build.ProgramSource;
import battleship.program.build.SourceFiles;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.RunResult;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Builds each program once, when it is first needed, and runs it on this machine. */
public final class LocalWorker extends AbstractBehavior<Worker.Command> {
    private record Finished(Worker.Run run, RunOutcome outcome) implements Worker.Command {}

    /** How to start a program, or null and why it cannot be started. */
    private record Build(ProgramBuilder.@Nullable Built built, RunOutcome outcome) {}

    public static Behavior<Worker.Command> create(ProcessRunner runner, ProgramBuilder builder, Limits limits) {
        return Behaviors.setup(context -> new LocalWorker(context, runner, builder, limits));
    }

    private final ProcessRunner runner;
    private final Limits limits;

    private final ProgramBuilder builder;
    private final Map<ProgramSource, CompletionStage<Build>> builds = new HashMap<>();

    private LocalWorker(
            ActorContext<Worker.Command> context, ProcessRunner runner, ProgramBuilder builder, Limits limits) {
        super(context);
        this.runner = runner;
        this.limits = limits;

        this.builder = builder;
    }

    @Override
    public Receive<Worker.Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Worker.Run.class, this::onRun)
                .onMessage(Finished.class, this::onFinished)
                .onSignal(PostStop.class, stopped -> {
                    runner.close();
                    return this;
                })
                .build();
    }

    private Behavior<Worker.Command> onRun(Worker.Run run) {
        CompletionStage<RunOutcome> ran = builds.computeIfAbsent(
                        run.program(), program -> Blocking.call(() -> build(program), Blocking.OWN_THREAD))
                .thenCompose(build -> Blocking.call(() -> execute(build, run), Blocking.OWN_THREAD))
                .exceptionally(fault -> new RunOutcome.Failed(Faults.reason(fault)));
        getContext().pipeToSelf(ran, (outcome, never) -> new Finished(run, outcome));
        return this;
    }

    private Behavior<Worker.Command> onFinished(Finished finished) {
        finished.run().reply(finished.outcome());
        return this;
    }

    private Build build(ProgramSource program) throws IOException {
        try {
            ProgramBuilder.Built built = builder.build(program);
            return new Build(built, new RunOutcome.Built(built.fingerprint()));
        } catch (CompileException e) {
            return new Build(null, RunOutcome.CompileError.of(e));
        } catch (MissingToolException e) {

            return new Build(null, new RunOutcome.MissingTool(String.valueOf(e.getMessage()), e.endsGrading()));
        }
    }

    private RunOutcome execute(Build build, Worker.Run run) throws IOException {
        Bytes input = run.input();
        ProgramBuilder.Built built = build.built();
        if (built == null || input == null) {
            return build.outcome();
        }
        RunResult result = runner.run(built.spec(), input, limits);
        if (!(run.program() instanceof SourceFiles files)) {
            return new RunOutcome.Ran(result);
        }
        // A stack trace names our copy of the files, which lies elsewhere each time.
        RunResult shown = result.withoutInErrors(files.folder() + File.separator);
        Optional<String> gap = builder.gapBehind(shown.errorTail(), files);
        if (gap.isEmpty()) {
            return new RunOutcome.Ran(shown, built.gap());
        }
        shown.output().discard();
        return new RunOutcome.Unsupported(gap.get(), shown.errorTail());
    }
}
