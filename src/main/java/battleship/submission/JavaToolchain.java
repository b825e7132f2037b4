package battleship.submission;

import battleship.sandbox.Executables;
import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Java, on the JDK that runs the grader. */
final class JavaToolchain implements Toolchain {

    private static final List<String> EXTENSIONS = List.of(".java");
    private static final String CLASSES = ".classes";
    private static final String COMPILER_FLAGS =
            "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -nowarn -d " + CLASSES;
    private static final String RUN_FLAGS = "-Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=.";
    private static final Pattern PUBLIC_CLASS = Pattern.compile("\\bpublic\\s+(?:final\\s+)?class\\s+(\\w+)");
    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\"[^\"\\n]*\"|'[^'\\n]*'");
    private static final Pattern INNERMOST_BLOCK = Pattern.compile("\\{[^{}]*}");

    /** A method's name and type as a class file holds them, each after its length. */
    private static final List<String> SIGNS_OF_MAIN = List.of("\0\4main", "\0\26([Ljava/lang/String;)V");

    @Override
    public boolean recognises(BuildDirectory directory) {
        return !directory.withExtension(EXTENSIONS).isEmpty();
    }

    @Override
    public ProcessSpec build(BuildDirectory directory, Compiler compiler, long memory)
            throws IOException, CompileException {
        Path bin = Path.of(System.getProperty("java.home"), "bin");
        if (!Files.isExecutable(bin.resolve("javac"))) {
            throw new MissingToolException("javac", "default-jdk");
        }
        List<String> arguments = new ArrayList<>(List.of(COMPILER_FLAGS.split(" ")));
        arguments.addAll(BuildDirectory.arguments(sources(directory)));
        compiler.run(bin.resolve("javac"), arguments);
        Path classes = directory.folder().resolve(CLASSES);

        // Left to itself the JVM sizes its heap by the machine, and would pass the limit with garbage alone.
        String heap = "-Xmx" + Math.max(8, (memory >> 20) * 3 / 4 - 16) + "m";
        List<String> command = new ArrayList<>(List.of(bin.resolve("java").toString(), heap));
        command.addAll(List.of(RUN_FLAGS.split(" ")));
        command.addAll(List.of("-cp", classes.toString(), mainClass(directory, classes)));
        return directory.processSpec(command, Executables.installation(bin.resolve("java")));
    }

    /** A lone file bears the student's name, and javac wants its public class's. */
    private static List<Path> sources(BuildDirectory directory) throws IOException {
        List<Path> sources = directory.withExtension(EXTENSIONS);
        for (Path source : sources) {
            directory.clean(source);
        }
        Matcher declared = PUBLIC_CLASS.matcher(topLevel(directory.text(sources.get(0))));
        if (sources.size() > 1 || !declared.find()) {
            return sources;
        }
        Path renamed = sources.get(0).resolveSibling(declared.group(1) + ".java");
        Files.move(
                directory.folder().resolve(sources.get(0)), directory.folder().resolve(renamed));
        return List.of(renamed);
    }

    private static String topLevel(String source) {
        String code = COMMENT_OR_STRING.matcher(source).replaceAll(" ");
        for (String before = ""; !code.equals(before); ) {
            before = code;
            code = INNERMOST_BLOCK.matcher(code).replaceAll(" ");
        }
        return code;
    }

    /** Of the classes with a main method: {@code Main}, or else the one that the others do not use. */
    private static String mainClass(BuildDirectory directory, Path classes) throws IOException, CompileException {
        Map<String, String> startable = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Files.createDirectories(classes))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String bytes = directory.text(file);
                if (SIGNS_OF_MAIN.stream().allMatch(bytes::contains)) {
                    startable.put(classes.relativize(file).toString().replaceFirst("\\.class$", ""), bytes);
                }
            }
        }
        Predicate<String> usedByAnother = name -> startable.entrySet().stream()
                .anyMatch(other ->
                        !other.getKey().equals(name) && other.getValue().contains((char) name.length() + name));
        return startable.keySet().stream()
                .min(Comparator.comparing((String name) -> !("/" + name).endsWith("/Main"))
                        .thenComparing(name -> name.contains("Test"))
                        .thenComparing(usedByAnother::test))
                .orElseThrow(() -> new CompileException("no class has a method main(String[])"))
                .replace('/', '.');
    }
}
