package battleship.cli.running;

import battleship.cluster.coordinator.Coordinator;
import battleship.cluster.link.NodeSettings;
import battleship.cluster.link.PortableCommand;
import battleship.engine.runtime.Engine;
import battleship.io.console.Console;
import battleship.io.message.Messages;
import battleship.program.build.ShellCommand;
import battleship.program.process.Limits;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunCache;
import battleship.program.submission.Submissions;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;

/**
 * Where a command's programs run: on this machine, or with a {@code node} on so many {@code workers}.
 *
 * @param isClass the programs are other people's
 */
public record Backends(Optional<NodeSettings> node, int workers, boolean isClass, Engine engine, Console console) {
    /** Does the work with a backend that is there for as long as that takes, and says what the cache was good for. */
    public <T> T use(
            Submissions programs,
            Limits limits,
            SandboxSettings sandbox,
            Optional<RunCache> runs,
            Consumer<SandboxKind> used,
            IOFunction<ExecutionBackend, T> work)
            throws IOException {
        T done;
        if (node.isEmpty()) {
            done = work.apply(ExecutionBackend.local(
                    engine, limits, isClass ? sandbox.withoutFallback() : sandbox, runs, used, console::printError));
        } else {
            for (ShellCommand command : programs.commands()) {
                PortableCommand.check(command);
            }
            try (Coordinator coordinator = new Coordinator(node.get(), workers, console::printError)) {
                done = work.apply(coordinator.grading(limits, sandbox, runs, used, engine.blocking()));
            }
        }
        runs.ifPresent(
                kept -> console.printError("Took " + Messages.count(kept.hits(), "run") + " from the cache, and made "
                        + Messages.number(kept.misses()) + ". Those that choose or diagnose a program count too."));
        return done;
    }
}
