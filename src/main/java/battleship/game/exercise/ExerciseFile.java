package battleship.game.exercise;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.message.Share;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What one {@code exercise.yaml} says.
 *
 * @param shown its path in messages
 * @param rule how outputs are to be compared, if it says
 * @param partialCredit the share of a case for a failed run whose outcomes are right
 */
public record ExerciseFile(
        Path path,
        String shown,
        String text,
        Format format,
        Optional<ComparingRule> rule,
        Optional<Double> partialCredit) {
    public static final String NAME = "exercise.yaml";
    public static final int VERSION = 1;

    /** The key that every such file has. */
    private static final String BASED_ON = "based_on";

    private static final int MOST_BYTES = 64 << 10;

    public static ExerciseFile read(Path path) throws UserException {
        return read(path, path.toString());
    }

    public static ExerciseFile read(Path path, String shown) throws UserException {
        if (path.toFile().length() > MOST_BYTES) {
            throw new UserException(shown + ": is past the limit of " + Messages.size(MOST_BYTES) + " for an exercise");
        }
        String text = Yaml.textOf(path, shown);
        Setting root = Yaml.ofOurs(text, shown);
        Settings keys = root.settings("'based_on: solo'");
        keys.checkVersion(VERSION);
        List<String> names = Formats.ALL.stream().map(Format::name).toList();
        Setting basedOn = keys.get(BASED_ON)
                .orElseThrow(
                        () -> root.refusal("the key based_on is missing; it takes one of " + String.join(", ", names)));
        Format standard = Formats.named(basedOn.oneOf(names)).orElseThrow();
        keys.refusingAllBut(
                "version based_on compare partial_credit wording "
                        + standard.variations().settings(),
                "an exercise that is based on " + standard.name());
        return new ExerciseFile(
                path,
                shown,
                text,
                new ExerciseReader(standard, keys).format(),
                ruleOf(keys),
                keys.read("partial_credit", Optional.<Double>empty(), setting -> Optional.of(share(setting))));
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

    private static double share(Setting setting) throws UserException {
        String text = setting.text();
        return Share.parse(text)
                .orElseThrow(
                        () -> setting.refusal("expected " + Share.EXPECTED + ", and found " + Escaper.quoted(text)));
    }

    private static Optional<ComparingRule> ruleOf(Settings keys) throws UserException {
        return Optional.of(keys.oneOf("compare", "auto", "exact", "lines", "kattis", "jutge", "game"))
                .filter(rule -> !rule.equals("auto"))
                .map(rule -> ComparingRule.valueOf(rule.toUpperCase(Locale.ROOT)));
    }
}
