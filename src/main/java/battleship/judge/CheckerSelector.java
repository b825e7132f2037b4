package battleship.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.io.Decoder;
import battleship.io.UserException;
import battleship.testcase.AnswerFile;
import battleship.testcase.FileNames;
import battleship.testcase.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses each case's rule: the user's, or that of the judge whose files these are. */
final class CheckerSelector {

    /** The key and its value, which may go on in indented lines or as a list. */
    private static final Pattern VALIDATOR_FLAGS = Pattern.compile("(?m)^validator_flags *:(.*(\n[ -].*)*)");

    private final Checker.@Nullable Kind chosen;
    private final Map<Path, Checker> kattisRules = new HashMap<>();

    CheckerSelector(Checker.@Nullable Kind chosen) {
        this.chosen = chosen;
    }

    Checker forCase(TestCase input, @Nullable AnswerFile key) throws UserException {
        String extension =
                key == null ? "" : FileNames.extension(key.fileName()).toLowerCase(Locale.ROOT);
        Checker.Kind kind = chosen != null
                ? chosen
                : switch (extension) {
                    case ".ans" -> Checker.Kind.KATTIS;
                    case ".cor" -> Checker.Kind.JUTGE;
                    default -> Checker.Kind.LINES;
                };
        return kind == Checker.Kind.KATTIS
                ? kattisIn(input.folder().path().toAbsolutePath().normalize())
                : Checker.of(kind);
    }

    /** The rule as the nearest {@code problem.yaml} at or above this folder tightens it. */
    private Checker kattisIn(@Nullable Path folder) throws UserException {
        if (folder == null) {
            return Checker.of(Checker.Kind.KATTIS);
        }
        Checker rule = kattisRules.get(folder);
        if (rule == null) {
            Path problem = folder.resolve("problem.yaml");
            rule = Files.isRegularFile(problem) ? read(problem) : kattisIn(folder.getParent());
            kattisRules.put(folder, rule);
        }
        return rule;
    }

    private static Checker read(Path problem) throws UserException {
        try {
            String yaml = new String(Decoder.cleaned(Files.readAllBytes(problem)), UTF_8);
            Matcher entry = VALIDATOR_FLAGS.matcher(yaml.replaceAll("#.*", ""));
            String flags = entry.find() ? entry.group(1) : "";
            return new Checker(
                    Checker.Kind.KATTIS, flags.contains("case_sensitive"), flags.contains("space_change_sensitive"));
        } catch (IOException e) {
            throw UserException.cannotRead(problem, e);
        }
    }
}
