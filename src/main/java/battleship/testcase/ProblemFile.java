package battleship.testcase;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.FileMessage;
import battleship.io.Text;
import battleship.io.UserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * What a Kattis package says of itself in {@code problem.yaml}.
 *
 * @param validatorFlags the arguments of its output validator
 */
public record ProblemFile(List<String> validatorFlags) {
    /** The nearest one at or above this folder, or the defaults if there is none. */
    public static ProblemFile above(Path folder) throws UserException {
        for (Path above = folder.toAbsolutePath().normalize(); above != null; above = above.getParent()) {
            Path file = above.resolve("problem.yaml");
            if (Files.isRegularFile(file)) {
                return read(file);
            }
        }
        return new ProblemFile(List.of());
    }

    private static ProblemFile read(Path file) throws UserException {
        Object document = parse(file);
        if (!(Objects.requireNonNullElse(document, Map.of()) instanceof Map<?, ?> settings)) {
            throw new UserException(file + ": expected lines such as 'validator_flags: case_sensitive'");
        }
        Object flags = Objects.requireNonNullElse(settings.get("validator_flags"), List.of());
        List<?> items = flags instanceof List<?> list ? list : List.of(flags);
        return new ProblemFile(items.stream()
                .flatMap(item -> Stream.of(String.valueOf(item).split("[\\s,]+")))
                .toList());
    }

    private static @Nullable Object parse(Path file) throws UserException {
        try {
            return new Load(LoadSettings.builder().setAllowDuplicateKeys(true).build())
                    .loadFromString(new String(Text.cleaned(Files.readAllBytes(file)), UTF_8));
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(Mark::getLine).orElse(-1) + 1;
            throw new UserException(new FileMessage(line, "is not valid YAML: " + e.getProblem()).in(file.toString()));
        } catch (YamlEngineException e) {
            throw new UserException(file + ": is not valid YAML: " + e.getMessage());
        }
    }
}
