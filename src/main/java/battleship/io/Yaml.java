package battleship.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** What every reader of a YAML file needs. */
public final class Yaml {
    /** Stands for a byte that is no letter in the encoding that was assumed. */
    public static final String UNREADABLE = "\uFFFD";

    private Yaml() {}

    public static String textOf(Path file) throws UserException {
        try {
            // A letter of another Windows code page may come out as a control character, which YAML forbids.
            return new String(Text.cleaned(Files.readAllBytes(file)), UTF_8).replaceAll("[\\x80-\\x9F]", UNREADABLE);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
    }

    /** The parser's complaint, which for a bad escape is a {@link NumberFormatException}. */
    public static FileMessage problem(RuntimeException e) {
        return e instanceof MarkedYamlEngineException marked
                ? new FileMessage(
                        marked.getProblemMark().map(Mark::getLine).orElse(-1) + 1,
                        "is not valid YAML: " + marked.getProblem())
                : new FileMessage(0, "cannot be understood: " + e.getMessage());
    }
}
