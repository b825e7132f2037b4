package battleship.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.AtomicFile;
import battleship.io.Shutdown;
import battleship.io.UserException;
import battleship.language.CommandTemplate;
import battleship.language.Placeholder;
import battleship.language.ProgrammingLanguage;
import battleship.sandbox.Executables;
import battleship.sandbox.ProcessRunner;
import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes a program ready to start, as its language's row says. Safe for several threads. */
public final class ProgramBuilder {
    private static final String DATA = ".data";

    /** A copy, since a program may write to a file that came with it. */
    private static final String WITH_DATA = "cp -R \"$0/.\" . && exec \"$@\"";

    private final SourceCompiler compiler;
    private final long memory;

    /** A builder of programs that will run under this memory limit. */
    public ProgramBuilder(ProcessRunner runner, long memory) {
        this.compiler = new SourceCompiler(runner, new ToolFinder(), memory);
        this.memory = memory;
    }

    /**
     * Builds the program, and returns how to start it.
     *
     * @throws MissingToolException if this machine lacks its compiler or interpreter
     */
    public ProcessSpec build(ProgramSource source) throws IOException, CompileException {
        return source instanceof SourceFiles files
                ? build(files.plan(), files.folder())
                : ((ShellCommand) source).processSpec();
    }

    private ProcessSpec build(BuildPlan plan, Path folder) throws IOException, CompileException {
        ProgrammingLanguage language = plan.language();
        addMissingFiles(language.files(), folder);
        List<String> command = new ArrayList<>();
        if (!plan.data().isEmpty()) {
            command.addAll(List.of(
                    "/bin/sh", "-c", WITH_DATA, layOutData(plan.data(), folder).toString()));
        }
        List<Path> readable = new ArrayList<>(
                language.equals(ProgrammingLanguage.EXECUTABLE)
                        ? Executable.prepare(folder.resolve(plan.entry()))
                        : compiler.compile(plan, folder));
        String mainClass = language.run().contains(Placeholder.CLASS.toString())
                ? JavaMain.find(folder.resolve(Placeholders.PROGRAM), plan)
                : "";
        Placeholders values = Placeholders.forRun(plan, folder, mainClass, memory);
        CommandTemplate run = CommandTemplate.of(language.run());
        Path tool = compiler.toolOf(run, values);
        readable.addAll(tool.startsWith(folder) ? List.of() : Executables.installation(tool));
        readable.add(folder);

        command.add(tool.toString());
        command.addAll(run.arguments(values));
        return new ProcessSpec(command, readable, null, values.environment());
    }

    private static void addMissingFiles(Map<String, String> files, Path folder) throws UserException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!Files.exists(folder.resolve(file.getKey()))) {
                AtomicFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
            }
        }
    }

    private static Path layOutData(Map<String, String> data, Path folder) throws IOException {
        Path laidOut = folder.resolve(DATA);
        for (Map.Entry<String, String> file : data.entrySet()) {
            Path place = laidOut.resolve(file.getKey());
            Shutdown.unlessExiting(() -> {
                Files.createDirectories(Objects.requireNonNull(place.getParent()));
                return Files.copy(folder.resolve(file.getValue()), place);
            });
        }
        return laidOut;
    }
}
