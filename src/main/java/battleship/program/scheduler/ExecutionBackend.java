package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import battleship.engine.runtime.Engine;
import battleship.program.build.Fingerprints;
import battleship.program.build.ProgramBuilder;
import battleship.program.cache.Cache;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.SandboxSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Where programs are built and run: this machine, or workers on others. */
public interface ExecutionBackend {
    /** Returns a queue that has workers, for programs that must not be able to read the {@code secrets}. */
    RunQueue start(List<Path> secrets) throws IOException;

    /** This machine as the only worker, with a slot for each of the engine's jobs. It says which sandbox is {@code used}. */
    static ExecutionBackend local(
            Engine engine,
            Limits limits,
            SandboxSettings sandbox,
            Optional<RunCache> runs,
            Consumer<SandboxKind> used,
            Consumer<String> warnings) {
        return secrets -> {
            Optional<Cache> cache = runs.map(RunCache::cache);
            ProcessRunner runner = sandbox.runner(
                    Stream.concat(secrets.stream(), cache.stream().map(Cache::folder))
                            .toList(),
                    warnings);
            Optional<Fingerprints> fingerprints = runs.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Fingerprints(Stream.concat(secrets.stream(), runs.get().written().stream())
                            .toList()));
            used.accept(runner.sandbox());
            ProgramBuilder builder = new ProgramBuilder(runner, limits.memory(), cache, fingerprints);
            ActorRef<Scheduler.Command> scheduler = engine.actors()
                    .spawn(Scheduler.create(Duration.ZERO, noneCanJoin -> {}), "scheduler")
                    .ref();
            scheduler.tell(new Scheduler.Join(
                    engine.jobs(),
                    CachingWorker.around(LocalWorker.create(runner, builder, limits, engine.actors()), runs)));
            return new RunQueue(scheduler);
        };
    }
}
