package battleship.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.sandbox.Executables;
import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python 3. A syntax error in the main file is a compile error. */
final class PythonToolchain implements Toolchain {

    private static final List<String> EXTENSIONS = List.of(".py");

    private @Nullable Path interpreter;

    @Override
    public boolean recognises(BuildDirectory directory) {
        return !directory.withExtension(EXTENSIONS).isEmpty();
    }

    @Override
    public ProcessSpec build(BuildDirectory directory, Compiler compiler, long memory)
            throws IOException, CompileException {
        Path python = interpreter();
        Path main = main(directory);
        compiler.run(python, List.of("-I", "-m", "py_compile", "./" + main));
        String script = directory.folder().resolve(main).toString();
        return directory.processSpec(List.of(python.toString(), "-B", script), Executables.installation(python));
    }

    /** Of the files nearest the top, tests aside: the one called main, or else the one that no other imports. */
    private static Path main(BuildDirectory directory) throws IOException, CompileException {
        List<Path> all = directory.withExtension(EXTENSIONS);
        int top = all.stream().mapToInt(Path::getNameCount).min().orElseThrow();
        List<Path> sources = all.stream()
                .filter(source -> source.getNameCount() == top)
                .filter(source -> all.size() == 1
                        || !String.valueOf(source.getFileName()).matches("(?i)tests?(_.*)?\\.py|.*_test\\.py"))
                .toList();
        StringBuilder imports = new StringBuilder();
        for (Path source : sources) {
            if (source.endsWith("main.py") || source.endsWith("__main__.py") || sources.size() == 1) {
                return source;
            }
            directory
                    .text(source)
                    .lines()
                    .map(String::strip)
                    .filter(line -> line.startsWith("import ") || line.startsWith("from "))
                    .forEach(line -> imports.append(' ')
                            .append(line.replaceAll("\\W+", " "))
                            .append(' '));
        }
        List<Path> roots = sources.stream()
                .filter(source -> !source.endsWith("__init__.py"))
                .filter(source -> imports.indexOf(
                                " " + String.valueOf(source.getFileName()).replace(".py", " "))
                        < 0)
                .toList();
        if (roots.size() != 1) {
            throw new CompileException("cannot tell which Python file to start; name it main.py");
        }
        return roots.get(0);
    }

    /** The interpreter itself, since a version manager's shim would add its own start to every run. */
    private synchronized Path interpreter() throws IOException {
        if (interpreter == null) {
            Path found = Executables.find("python3").orElseThrow(() -> new MissingToolException("python3", "python3"));
            Process query = new ProcessBuilder(found.toString(), "-I", "-c", "import sys; print(sys.executable)")
                    .redirectError(Redirect.DISCARD)
                    .start();
            try (InputStream answer = query.getInputStream()) {
                String real = new String(answer.readAllBytes(), UTF_8).strip();
                if (real.isEmpty()) {
                    throw new MissingToolException("a python3 that starts", "python3");
                }
                interpreter = Path.of(real);
            }
        }
        return interpreter;
    }
}
