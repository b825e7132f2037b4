package battleship.program.build;

import battleship.program.process.Environment;
import battleship.program.process.Executables;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The folders and jars that the grader's environment variables name. */
public final class SearchPaths {
    private static final String OF_LIBRARIES = "PYTHONPATH|CLASSPATH|NODE_PATH|LD_LIBRARY_PATH";

    private static final List<Path> LIBRARIES = libraries(Environment.passedOn());

    private SearchPaths() {}

    /** The libraries that a sandbox must show, since programs are told to look there. */
    public static List<Path> libraries() {
        return LIBRARIES;
    }

    static List<Path> libraries(Map<String, String> variables) {
        return in(variables, OF_LIBRARIES).stream()
                .filter(path ->
                        !Executables.isShared(path.normalize()) && !Executables.isShared(Uncheck.get(path::toRealPath)))
                .toList();
    }

    /** What the variables with such names list by an absolute path. Java takes a star for every jar in a folder. */
    static List<Path> in(Map<String, String> variables, String names) {
        return variables.entrySet().stream()
                .filter(variable -> variable.getKey().matches(names))
                .flatMap(variable -> Stream.of(variable.getValue().split(File.pathSeparator)))
                .map(folder -> new File(folder.replaceFirst("\\*$", "")))
                .filter(folder -> folder.isAbsolute() && folder.exists())
                .map(File::toPath)
                .toList();
    }
}
