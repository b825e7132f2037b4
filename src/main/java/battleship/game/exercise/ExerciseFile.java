package battleship.game.exercise;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code exercise.yaml} says.
 *
 * @param shown its path in messages
 * @param rule how outputs are to be compared, if it says
 */
public record ExerciseFile(Path path, String shown, String text, Format format, Optional<ComparingRule> rule) {
    public static final String NAME = "exercise.yaml";
    public static final int VERSION = 1;

    /** The key that every such file has. */
    static final String BASED_ON = "based_on";

    private static final Pattern UNQUOTED_PLACEHOLDER = Pattern.compile(": +\\{\\w+}");
    private static final int MOST_BYTES = 64 << 10;

    public static ExerciseFile read(Path path) throws UserException {
        return read(path, path.toString());
    }

    public static ExerciseFile read(Path path, String shown) throws UserException {
        if (path.toFile().length() > MOST_BYTES) {
            throw new UserException(shown + ": is past the limit of " + Messages.size(MOST_BYTES) + " for an exercise");
        }
        String text = Yaml.textOf(path, shown);
        List<Setting> documents = documentsIn(text, shown);
        if (documents.isEmpty()) {
            throw new UserException(shown + ":1: is empty; expected a line such as 'based_on: solo'");
        }
        if (documents.size() > 1) {
            throw documents.get(1).refusal("a second document begins here, and a file holds one exercise");
        }
        Setting root = documents.get(0);
        Map<String, Setting> keys = root.entries("'based_on: solo'");
        Setting version = keys.get("version");
        if (version != null && !version.text().equals(Integer.toString(VERSION))) {
            throw version.unexpected(VERSION + ", the only version that this release reads");
        }
        List<String> names = Formats.ALL.stream().map(Format::name).toList();
        Setting basedOn = keys.get(BASED_ON);
        if (basedOn == null) {
            throw root.refusal("the key based_on is missing; it takes one of " + String.join(", ", names));
        }
        Format standard = Formats.named(basedOn.oneOf(names)).orElseThrow();
        Setting.refuseOtherKeys(
                keys,
                Stream.concat(
                                Stream.of("version", BASED_ON, "compare", "wording"),
                                standard.variations().settings().stream())
                        .toList(),
                "an exercise that is based on " + standard.name());
        return new ExerciseFile(
                path, shown, text, new ExerciseReader(standard, keys).format(), ruleOf(keys.get("compare")));
    }

    /** Whether a file of this name means to be ours at all, right or wrong. */
    public static boolean isMeantAsOne(Path path) {
        try {
            return path.toFile().length() <= MOST_BYTES
                    && Yaml.textOf(path, path.toString()).contains(BASED_ON);
        } catch (UserException unreadable) {
            return false;
        }
    }

    private static List<Setting> documentsIn(String text, String shown) throws UserException {
        try {
            return Setting.documentsIn(text, shown);
        } catch (UserException invalid) {
            throw UNQUOTED_PLACEHOLDER.matcher(text).find()
                    ? new UserException(invalid.getMessage() + "; put quotes around a text that starts with {")
                    : invalid;
        }
    }

    private static Optional<ComparingRule> ruleOf(@Nullable Setting compare) throws UserException {
        List<String> rules = List.of("auto", "exact", "lines", "kattis", "jutge", "game");
        String rule = compare == null ? "auto" : compare.oneOf(rules);
        return rule.equals("auto")
                ? Optional.empty()
                : Optional.of(ComparingRule.valueOf(rule.toUpperCase(Locale.ROOT)));
    }
}
