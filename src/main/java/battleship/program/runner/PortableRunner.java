package battleship.program.runner;

import battleship.io.text.Bytes;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.box.NoSandbox;
import java.io.IOException;
import java.util.Optional;

/** Runs commands with what Java alone offers, for systems other than Linux. It measures no memory, and has no sandbox. */
public record PortableRunner(NoSandbox folders) implements ProcessRunner {
    @Override
    public RunResult run(ProcessSpec spec, Bytes input, Limits limits) throws IOException {
        return new PortableRun(folders, spec, limits, Optional.of(input)).await(() -> true);
    }

    @Override
    public <T> T talk(ProcessSpec spec, Limits limits, Dialogue<T> dialogue) throws IOException {
        return dialogue.hold(() -> new PortableConnection(new PortableRun(folders, spec, limits, Optional.empty())));
    }

    @Override
    public SandboxKind sandbox() {
        return SandboxKind.NONE;
    }

    @Override
    public void close() {}
}
