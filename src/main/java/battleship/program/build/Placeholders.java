package battleship.program.build;

import battleship.io.file.FileNames;
import battleship.program.language.Placeholder;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What the placeholders of a language's commands stand for in one program.
 *
 * @param locate turns a path within the program's folder into the one that the command needs
 * @param memory the limit that it will run under
 */
record Placeholders(BuildPlan plan, UnaryOperator<Path> locate, List<String> sources, String mainClass, long memory)
        implements Function<Placeholder, List<String>> {
    static final String PROGRAM = ".program";

    private static final Path TOP = Path.of("");

    /** A compiler starts in the entry's folder. Its paths begin with a dot, so that no name can turn into a flag. */
    static Placeholders forCompiler(BuildPlan plan, List<String> sources, long memory) {
        Path start = folderOf(plan.entry());
        return new Placeholders(plan, path -> Path.of(".").resolve(start.relativize(path)), sources, "", memory);
    }

    static Placeholders forRun(BuildPlan plan, Path folder, String mainClass, long memory) {
        return new Placeholders(plan, folder::resolve, plan.sourceSets().get(0), mainClass, memory);
    }

    static Path folderOf(String file) {
        return Objects.requireNonNullElse(Path.of(file).getParent(), TOP);
    }

    @Override
    public List<String> apply(Placeholder placeholder) {
        Path folder = folderOf(plan.entry());
        return switch (placeholder) {
            case ENTRY -> located(Stream.of(plan.entry()));
            case SOURCES -> located(sources.stream());
            case SIBLINGS ->
                located(sources.stream().filter(source -> folderOf(source).equals(folder)));
            case INCLUDES -> located(Stream.concat(plan.includeFolders().stream(), Stream.of("")));
            case PROGRAM -> located(Stream.of(PROGRAM));
            case FLAGS -> plan.language().flags();
            case FOLDER -> located(Stream.of(folder.toString()));
            case PARENTS -> searchPath(foldersAbove(folder.toString()));
            case RESOURCES ->
                searchPath(Stream.concat(Stream.of(plan.entry()), plan.data().values().stream())
                        .flatMap(Placeholders::foldersAbove));
            case CLASSPATH ->
                List.of(withInherited(
                        "CLASSPATH",
                        apply(Placeholder.PROGRAM).get(0)
                                + File.pathSeparator
                                + apply(Placeholder.RESOURCES).get(0)));
            case MODULE -> List.of(module());
            case CLASS -> List.of(mainClass);
            case JDK -> List.of(System.getProperty("java.home"));
            // The rest is for the JVM's own code, and for its tables, which grow with the heap.
            case HEAP -> List.of(Long.toString(Math.max(8, (memory >> 20) * 31 / 32 - 48)));
            case YOUNG -> List.of(Long.toString(Math.max(2, (memory >> 20) / 8 - 6)));
            // With more, an endless recursion would run out of time before it is reported as one.
            case STACK -> List.of(Long.toString(Math.min(Math.max(memory / 16, 64 << 20), 1 << 30) >> 10));
        };
    }

    /** The language's variables. A search path goes on with the grader's own. */
    Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        plan.language()
                .environment()
                .forEach((name, template) -> Placeholder.expand(template, this)
                        .forEach(value -> variables.put(name, withInherited(name, value))));
        return variables;
    }

    private static String withInherited(String variable, String value) {
        String inherited = variable.endsWith("PATH") ? System.getenv(variable) : null;
        return inherited == null ? value : value + File.pathSeparator + inherited;
    }

    /** A package's name does not begin with src, and cannot hold a dot. */
    private String module() {
        return FileNames.stem(plan.entry())
                .replace(File.separatorChar, '/')
                .replaceFirst("^(?:.*/)?(?:src|[^/]*\\.[^/]*)/(?=.*/)", "")
                .replace('/', '.');
    }

    private static Stream<String> foldersAbove(String path) {
        return Stream.iterate(
                        path,
                        below -> !below.isEmpty(),
                        below -> folderOf(below).toString())
                .map(below -> folderOf(below).toString());
    }

    private List<String> searchPath(Stream<String> folders) {
        List<String> located = located(folders.distinct());
        return located.isEmpty() ? List.of() : List.of(String.join(File.pathSeparator, located));
    }

    private List<String> located(Stream<String> paths) {
        return paths.map(path -> locate.apply(Path.of(path)).toString()).toList();
    }
}
