package battleship.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cases.Refusal;
import battleship.contain.Executables;
import battleship.contain.Execution;
import battleship.contain.Lanes;
import battleship.contain.Launch;
import battleship.contain.Limits;
import battleship.text.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Compiles submissions, each once. Compilers are confined as programs are, since a source can include any file. */
public final class Builder implements Venue {

    private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(60), 2L << 30, 8 << 20);
    private static final int LONGEST_MESSAGE = 2000;

    private final List<Toolchain> toolchains =
            List.of(CFamily.CPP, CFamily.C, new Java(), new Python(), new Executable());
    private final Lanes lanes;
    private final Path folder;

    /** A builder that works in {@code folder}. */
    public Builder(Lanes lanes, Path folder) {
        this.lanes = lanes;
        this.folder = folder;
    }

    @Override
    public Program install(Command command) {
        return new Program.Ready(command.name(), lanes.performer(command.launch()));
    }

    @Override
    public Program build(Submission submission) throws Refusal {
        return build(
                submission.name(),
                submission.path().toString(),
                () -> Workshop.copyOf(submission.path(), Files.createTempDirectory(folder, "program-")));
    }

    /**
     * Builds a submission that came from another machine, where it was unpacked.
     *
     * @throws Refusal if a compiler is missing
     */
    public Program build(String name, String origin, Path unpacked, List<String> paths) throws Refusal {
        return build(
                name,
                origin,
                () -> new Workshop(unpacked, paths.stream().map(Path::of).toList()));
    }

    private interface Stocking {
        Workshop stock() throws IOException, Unbuildable;
    }

    private Program build(String name, String origin, Stocking stocking) throws Refusal {
        try {
            Workshop workshop = stocking.stock();
            for (Toolchain toolchain :
                    Executable.hasRunFile(workshop) ? List.<Toolchain>of(new Executable()) : toolchains) {
                if (toolchain.recognises(workshop)) {
                    Launch launch = toolchain.build(
                            workshop,
                            (tool, flags) -> compile(workshop, tool, flags),
                            lanes.limits().memory());
                    return new Program.Ready(name, lanes.performer(launch));
                }
            }
            throw new Unbuildable("found no Python, C, C++ or Java source, and no executable");
        } catch (Unbuildable e) {
            return e.of(name);
        } catch (MissingTool e) {
            throw new Refusal(origin + ": " + e.getMessage());
        } catch (IOException e) {
            return Program.Lost.unbuilt(name, origin, e);
        }
    }

    private void compile(Workshop workshop, Path tool, List<String> arguments) throws IOException, Unbuildable {
        // The first error is the one to read, and only the end of stderr is kept.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", tool.toString()));
        command.addAll(arguments);
        Launch launch = new Launch(command, Executables.installation(tool), workshop.folder());
        Execution run = lanes.runTool(launch, COMPILER_LIMITS);
        if (run.end() != Execution.End.EXITED) {
            throw new Unbuildable("compiling it takes more than 60 s, 2 GiB of memory or 8 MiB of messages");
        }
        if (run.exitCode() == 126 || run.exitCode() == 127) {
            throw new IOException(tool + " does not start: " + new String(run.output(), UTF_8).strip());
        }
        if (!run.succeeded()) {
            throw new Unbuildable(
                    "it does not compile", Visible.shortened(new String(run.output(), UTF_8), LONGEST_MESSAGE));
        }
    }
}
