package battleship.program.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.text.Text;
import battleship.program.process.Executables;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A binary, or a script that names its interpreter. It goes by its first bytes, as uploads lose their permissions. */
public final class Executable {
    private static final String SCRIPT = "#!";
    private static final String BINARY =
            System.getProperty("os.name").startsWith("Mac") ? "\u00CF\u00FA\u00ED\u00FE" : "\u007FELF";

    private Executable() {}

    public static boolean isExecutable(Path file) {
        return isScript(file)
                || (firstLine(file).startsWith(BINARY) && !file.toString().matches(".*\\.(o|so)"));
    }

    public static boolean isScript(Path file) {
        return firstLine(file).startsWith(SCRIPT);
    }

    /** Makes our copy of one fit to start. */
    static void prepare(Path file) throws IOException {
        if (isScript(file)) {
            Files.write(file, Text.cleaned(Files.readAllBytes(file)));
            requireInterpreter(firstLine(file));
        }
        if (!file.toFile().setExecutable(true)) {
            throw new IOException("cannot make " + file + " executable");
        }
    }

    /**
     * The interpreters that a script may need: Python, and the one on its first line. The student
     * wrote that line, so it is looked up on the PATH and cannot ask for any other folder.
     */
    static List<Path> interpretersFor(Path script) {
        Stream<String> named = isScript(script) ? Stream.of(firstLine(script).split("[\\s/!]+", -1)) : Stream.empty();
        return Stream.concat(Stream.of("python3"), named.filter(word -> word.matches("\\w[\\w.+-]*")))
                .flatMap(name -> Executables.find(name).stream())
                .toList();
    }

    private static void requireInterpreter(String firstLine) throws MissingToolException {
        List<String> words = List.of(firstLine.substring(2).strip().split("\\s+", -1));
        boolean viaEnv = words.get(0).endsWith("/env")
                && words.size() > 1
                && !words.get(1).startsWith("-");
        String interpreter = words.get(viaEnv ? 1 : 0);
        if (viaEnv ? Executables.find(interpreter).isPresent() : new File(interpreter).canExecute()) {
            return;
        }
        throw new File(interpreter).getName().equals("python3")
                        && Executables.find("python3").isEmpty()
                ? MissingToolException.notInstalled("python3", "python3", true)
                : new MissingToolException("its first line names " + interpreter + ", which is not installed", false);
    }

    private static String firstLine(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(256), ISO_8859_1)
                    .lines()
                    .findFirst()
                    .orElse("");
        } catch (IOException notReadable) {
            return "";
        }
    }
}
