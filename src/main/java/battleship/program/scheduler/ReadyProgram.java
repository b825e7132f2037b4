package battleship.program.scheduler;

import battleship.engine.runtime.Actors;
import battleship.program.build.ProgramSource;
import battleship.program.build.SourceFiles;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import java.io.IOException;

/**
 * A program that a worker has built, with what that worker has for running it.
 *
 * @param actors those of the worker's machine
 */
public record ReadyProgram(ProgramSource source, ProcessSpec spec, ProcessRunner runner, Limits limits, Actors actors) {
    public <T> T talk(ProcessRunner.Dialogue<T> dialogue) throws IOException {
        return runner.talk(spec, limits, dialogue);
    }

    public RunResult asHandedIn(RunResult result) {
        return source instanceof SourceFiles files ? result.withErrors(files::asHandedIn) : result;
    }
}
