package battleship.testcase;

import battleship.io.FileMessage;
import battleship.io.UserException;
import battleship.io.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * What a Kattis package says of itself in {@code problem.yaml}.
 *
 * @param validatorFlags the arguments of its output validator
 */
public record ProblemFile(List<String> validatorFlags) {
    private static final String FLAGS = "validator_flags";
    private static final ProblemFile DEFAULTS = new ProblemFile(List.of());

    /** The nearest one at or above this folder, or the defaults. A broken one is refused only if verdicts may depend on it. */
    public static ProblemFile above(Path folder, Consumer<String> warnings) throws UserException {
        for (Path above = folder.toAbsolutePath().normalize(); above != null; above = above.getParent()) {
            Path file = above.resolve("problem.yaml");
            if (Files.isRegularFile(file)) {
                return read(file, warnings);
            }
        }
        return DEFAULTS;
    }

    private static ProblemFile read(Path file, Consumer<String> warnings) throws UserException {
        String text = Yaml.textOf(file);
        try {
            return parse(text);
        } catch (YamlEngineException | NumberFormatException e) {
            FileMessage problem = Yaml.problem(e);
            if (text.contains(FLAGS)) {
                throw new UserException(problem.in(file.toString()));
            }
            warnings.accept(problem.asWarning().in(file.toString()));
            return DEFAULTS;
        }
    }

    private static ProblemFile parse(String text) {
        List<String> flags = new ArrayList<>();
        for (Object document :
                new Load(LoadSettings.builder().setAllowDuplicateKeys(true).build()).loadAllFromString(text)) {
            if (!(Objects.requireNonNullElse(document, Map.of()) instanceof Map<?, ?> settings)) {
                throw new YamlEngineException("expected lines such as 'validator_flags: case_sensitive'");
            }
            Object value = Objects.requireNonNullElse(settings.get(FLAGS), List.of());
            for (Object item : value instanceof List<?> list ? list : List.of(value)) {
                flags.addAll(List.of(String.valueOf(item).split("[\\s,]+")));
            }
        }
        return new ProblemFile(flags);
    }
}
