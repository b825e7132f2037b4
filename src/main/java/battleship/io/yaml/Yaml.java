package battleship.io.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.message.FileMessage;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import battleship.io.yaml.Setting.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;

/** What every reader of a YAML file needs. */
public final class Yaml {
    /** Stands for a byte that is no letter in the encoding that was assumed. */
    public static final String UNREADABLE = "\uFFFD";

    /** The parser copies what it has of a line each time that it reads on, so it must read much at once. */
    static final LoadSettings SETTINGS = LoadSettings.builder()
            .setBufferSize(256 << 10)
            .setCodePointLimit(Integer.MAX_VALUE)
            .build();

    static final int MOST_BYTES = 3 << 20;

    private static final Pattern UNQUOTED_PLACEHOLDER = Pattern.compile(": +\\{\\w+}");

    private Yaml() {}

    /** The one document of a file in a format of our own. */
    public static Setting ofOurs(String text, String shown) throws UserException {
        checkSize(text, shown);
        List<Setting> documents = documentsIn(text, shown, Dialect.OURS);
        if (documents.isEmpty()) {
            throw new UserException(shown + ":1: is empty; expected lines of the form 'name: value'");
        }
        if (documents.size() > 1) {
            throw documents.get(1).refusal("a second document begins here, and the file may hold only one");
        }
        return documents.get(0);
    }

    /** The documents of a file in a judge's format. */
    public static List<Setting> ofJudge(String text, String shown) throws UserException {
        checkSize(text, shown);
        return documentsIn(text, shown, Dialect.JUDGES);
    }

    /** A file in the jar, whose size needs no check. */
    public static Setting ofResource(String name) throws IOException {
        return documentsIn(IOUtils.resourceToString(name, UTF_8), name, Dialect.OURS)
                .get(0);
    }

    /** The text of a file of settings. */
    public static String textOf(Path file, String shown) throws UserException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length <= MOST_BYTES) {
                // A letter of another Windows code page may come out as a control character, which YAML forbids.
                return new String(Text.cleaned(bytes), UTF_8).replaceAll("[\\x80-\\x9F]", UNREADABLE);
            }
        } catch (IOException e) {
            throw UserException.cannotRead(shown, e);
        }
        throw new UserException(
                shown + ": is past the limit of " + Messages.size(MOST_BYTES) + " for a file of settings");
    }

    /** Refuses a text that would take too much stack or heap to load. */
    public static void checkSize(String text, String shown) throws UserException {
        try {
            var unused = YamlSize.of(new YamlEvents(new StringReader(text)));
        } catch (YamlEvents.TooLarge e) {
            throw new UserException(problem(e).in(shown));
        } catch (YamlEngineException | NumberFormatException invalid) {
            // Loading stops at the same place, and says why.
        }
    }

    /** The parser's complaint, which for a bad escape is a {@link NumberFormatException}. */
    public static FileMessage problem(RuntimeException e) {
        if (e instanceof YamlEvents.TooLarge) {
            return new FileMessage(0, String.valueOf(e.getMessage()));
        }
        return e instanceof MarkedYamlEngineException marked
                ? new FileMessage(
                        marked.getProblemMark().map(Mark::getLine).orElse(-1) + 1,
                        "is not valid YAML: " + marked.getProblem())
                : new FileMessage(0, "cannot be understood: " + e.getMessage());
    }

    private static List<Setting> documentsIn(String text, String shown, Dialect dialect) throws UserException {
        try {
            List<Setting> documents = new ArrayList<>();
            for (Node document : new Compose(SETTINGS).composeAllFromString(text)) {
                documents.add(new Setting(shown, dialect, Setting.lineOf(document), "", document));
            }
            return documents;
        } catch (YamlEngineException | NumberFormatException e) {
            boolean unquoted = UNQUOTED_PLACEHOLDER.matcher(text).find();
            throw new UserException(
                    problem(e).in(shown) + (unquoted ? "; put quotes around a text that starts with {" : ""));
        }
    }
}
