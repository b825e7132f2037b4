package battleship.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.sandbox.Executables;
import battleship.sandbox.ProcessSpec;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A binary, or a script that names its interpreter. It goes by its first bytes, as uploads lose their permissions. */
final class ExecutableToolchain implements Toolchain {

    private static final Path RUN = Path.of("run");

    private static final List<String> MAGIC = List.of("#!", "\u007FELF", "\u00CF\u00FA\u00ED\u00FE");

    private static final List<String> LANGUAGES = List.of("bash", "node", "perl", "php", "python3", "ruby", "zsh");

    @Override
    public boolean recognises(BuildDirectory directory) throws IOException {
        return !candidates(directory).isEmpty();
    }

    @Override
    public ProcessSpec build(BuildDirectory directory, Compiler compiler, long memory)
            throws IOException, CompileException {
        List<Path> candidates = candidates(directory);
        Path run = directory.folder().resolve(RUN);
        if (candidates.size() > 1 && !candidates.contains(run)) {
            throw new CompileException("cannot tell which executable to start; name it run");
        }
        Path chosen = candidates.size() > 1 ? run : candidates.get(0);
        if (firstLine(chosen).startsWith("#!")) {
            directory.clean(chosen);
            requireInterpreter(firstLine(chosen));
        }
        if (!chosen.toFile().setExecutable(true)) {
            throw new IOException("cannot make " + chosen + " executable");
        }
        return directory.processSpec(List.of(chosen.toString()), interpretersFor(chosen));
    }

    /**
     * The installations that a script may need: Python's, and that of the interpreter on its first line. The student
     * wrote that line, so it is looked up on the PATH and cannot ask for any other folder.
     */
    static List<Path> interpretersFor(Path script) throws IOException {
        String first = firstLine(script);
        Stream<String> named = first.startsWith("#!") ? Stream.of(first.split("[\\s/!]+", -1)) : Stream.empty();
        return Stream.concat(Stream.of("python3"), named.filter(word -> word.matches("\\w[\\w.+-]*")))
                .flatMap(name -> Executables.find(name).stream())
                .flatMap(interpreter -> Executables.installation(interpreter).stream())
                .toList();
    }

    /** Whether the submission says how to start it, with an executable called {@code run} at its top. */
    static boolean hasRunFile(BuildDirectory directory) throws IOException {
        return directory.files().contains(RUN)
                && isExecutable(directory.folder().resolve(RUN));
    }

    /** A language that this machine lacks is our problem, but a made-up one must not stop a whole class. */
    private static void requireInterpreter(String firstLine) throws MissingToolException, CompileException {
        List<String> words = List.of(firstLine.substring(2).strip().split("\\s+", -1));
        boolean viaEnv = words.get(0).endsWith("/env")
                && words.size() > 1
                && !words.get(1).startsWith("-");
        String interpreter = words.get(viaEnv ? 1 : 0);
        String name = new File(interpreter).getName();
        if (viaEnv ? Executables.find(interpreter).isPresent() : new File(interpreter).canExecute()) {
            return;
        }
        if (LANGUAGES.contains(name) && Executables.find(name).isEmpty()) {
            throw new MissingToolException(name, name.equals("node") ? "nodejs" : name);
        }
        throw new CompileException("its first line names " + interpreter + ", which is not on this machine");
    }

    private static List<Path> candidates(BuildDirectory directory) throws IOException {
        List<Path> candidates = new ArrayList<>();
        for (Path file : directory.files()) {
            Path path = directory.folder().resolve(file);
            if (isExecutable(path)) {
                candidates.add(path);
            }
        }
        return candidates;
    }

    private static boolean isExecutable(Path file) throws IOException {
        return MAGIC.stream().anyMatch(firstLine(file)::startsWith);
    }

    private static String firstLine(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(256), ISO_8859_1)
                    .lines()
                    .findFirst()
                    .orElse("");
        }
    }
}
