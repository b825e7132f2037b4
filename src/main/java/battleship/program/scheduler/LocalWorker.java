package battleship.program.scheduler;

import akka.actor.typed.Behavior;
import akka.actor.typed.PostStop;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.runtime.Actors;
import battleship.engine.threads.Blocking;
import battleship.io.error.Faults;
import battleship.program.build.CompileException;
import battleship.program.build.MissingToolException;
import battleship.program.build.ProgramBuilder;
import battleship.program.build.ProgramSource;
import battleship.program.build.SourceFiles;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.RunResult;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;

/** Builds each program once, when it is first needed, and runs it on this machine. */
public final class LocalWorker {
    public static Behavior<Worker.Command> create(
            ProcessRunner runner, ProgramBuilder builder, Limits limits, Actors actors) {
        return Behaviors.setup(context -> {
            LocalWorker worker = new LocalWorker(runner, builder, limits, actors);
            return Behaviors.receive(Worker.Command.class)
                    .onMessage(Worker.Run.class, worker::onRun)
                    .onSignal(PostStop.class, stopped -> {
                        runner.close();
                        return Behaviors.same();
                    })
                    .build();
        });
    }

    private final ProcessRunner runner;
    private final ProgramBuilder builder;
    private final Limits limits;
    private final Actors actors;
    private final Map<ProgramSource, CompletionStage<ProgramBuilder.Built>> builds = new HashMap<>();

    private LocalWorker(ProcessRunner runner, ProgramBuilder builder, Limits limits, Actors actors) {
        this.runner = runner;
        this.builder = builder;
        this.limits = limits;
        this.actors = actors;
    }

    private Behavior<Worker.Command> onRun(Worker.Run run) {
        builds.computeIfAbsent(run.program(), program -> Blocking.call(() -> build(program), Blocking.OWN_THREAD))
                .thenCompose(built -> Blocking.call(() -> execute(built, run), Blocking.OWN_THREAD))
                .exceptionally(fault -> outcomeOf(Faults.causeOf(fault), run.program()))
                .thenAccept(run::reply);
        return Behaviors.same();
    }

    private ProgramBuilder.Built build(ProgramSource program) throws IOException {
        try {
            return builder.build(program);
        } catch (CompileException error) {
            throw new CompletionException(error);
        }
    }

    private static RunOutcome outcomeOf(Throwable fault, ProgramSource program) {
        if (fault instanceof CompileException error) {
            return new RunOutcome.CompileError(
                    error.reason(),
                    program instanceof SourceFiles files
                            ? files.asHandedIn(error.compilerOutput())
                            : error.compilerOutput());
        }
        return fault instanceof MissingToolException missing
                ? new RunOutcome.MissingTool(String.valueOf(missing.getMessage()), missing.endsGrading())
                : new RunOutcome.Failed(Faults.reason(fault));
    }

    private RunOutcome execute(ProgramBuilder.Built built, Worker.Run run) throws IOException {
        Exchange exchange = run.exchange();
        if (exchange == null) {
            return new RunOutcome.Built(built.fingerprint());
        }
        ReadyProgram program = new ReadyProgram(run.program(), built.spec(), runner, limits, actors);
        RunResult shown = program.asHandedIn(exchange.runOn(program));
        if (!(run.program() instanceof SourceFiles files)) {
            return new RunOutcome.Ran(shown);
        }
        Optional<String> gap = builder.gapBehind(shown.errorTail(), files);
        if (gap.isEmpty()) {
            return new RunOutcome.Ran(shown, built.gap());
        }
        shown.output().discard();
        return new RunOutcome.Unsupported(gap.get(), shown.errorTail());
    }
}
