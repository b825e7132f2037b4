package battleship.program.process;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The variables that a program gets: what interpreters need. The rest may hold secrets, such as a CI token. */
public final class Environment {

    /** Whether a program must flush its output is not to depend on who grades it. */
    private static final Pattern NEEDED = Pattern.compile("PATH|HOME|TZ|LD_LIBRARY_PATH|JAVA_HOME|CLASSPATH"
            + "|PYTHON(?!UNBUFFERED)\\w+|PYENV_\\w+|VIRTUAL_ENV|CONDA_PREFIX|NODE_PATH");

    private static final Set<String> PASSED_ON =
            System.getenv().keySet().stream().filter(NEEDED.asMatchPredicate()).collect(Collectors.toSet());

    /** A program reads and prints numbers and text in the same way, whoever grades it. */
    private static final Map<String, String> LOCALE = Map.of("LANG", "C.UTF-8", "LC_ALL", "C.UTF-8");

    private Environment() {}

    public static SortedMap<String, String> passedOn() {
        SortedMap<String, String> variables = new TreeMap<>(System.getenv());
        variables.keySet().retainAll(PASSED_ON);
        return variables;
    }

    public static ProcessBuilder around(List<String> command, String temporaryFolder, Map<String, String> own) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> !PASSED_ON.contains(name));
        builder.environment().putAll(LOCALE);
        builder.environment().putAll(own);
        builder.environment().put("TMPDIR", temporaryFolder);
        return builder;
    }
}
