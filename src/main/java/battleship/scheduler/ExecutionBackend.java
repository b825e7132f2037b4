package battleship.scheduler;

import akka.actor.typed.ActorRef;
import battleship.engine.Engine;
import battleship.sandbox.Limits;
import battleship.sandbox.ProcessRunner;
import battleship.sandbox.SandboxMode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Where programs are built and run: this machine, or workers on others. */
public interface ExecutionBackend {
    /** Returns a queue that has workers, for programs that must not be able to read the {@code secrets}. */
    RunQueue start(List<Path> secrets) throws IOException;

    /** This machine as the only worker, with a slot for each of the engine's jobs. */
    static ExecutionBackend local(Engine engine, Limits limits, SandboxMode mode, Consumer<String> warnings) {
        return secrets -> {
            ProcessRunner runner = mode.runner(secrets, warnings);
            ActorRef<Scheduler.Command> scheduler = engine.actors()
                    .spawn(Scheduler.create(Duration.ZERO, noneCanJoin -> {}), "scheduler")
                    .ref();
            scheduler.tell(new Scheduler.Join(engine.jobs(), LocalWorker.create(runner, limits)));
            return new RunQueue(scheduler);
        };
    }
}
