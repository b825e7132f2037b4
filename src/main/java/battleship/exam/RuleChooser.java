package battleship.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cases.Case;
import battleship.cases.ExpectedFile;
import battleship.cases.FileNames;
import battleship.cases.Refusal;
import battleship.judge.Rule;
import battleship.text.Decoder;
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
final class RuleChooser {

    /** The key and its value, which may go on in indented lines or as a list. */
    private static final Pattern VALIDATOR_FLAGS = Pattern.compile("(?m)^validator_flags *:(.*(\n[ -].*)*)");

    private final Rule.@Nullable Kind chosen;
    private final Map<Path, Rule> kattisRules = new HashMap<>();

    RuleChooser(Rule.@Nullable Kind chosen) {
        this.chosen = chosen;
    }

    Rule forCase(Case input, @Nullable ExpectedFile key) throws Refusal {
        String extension =
                key == null ? "" : FileNames.extension(key.fileName()).toLowerCase(Locale.ROOT);
        Rule.Kind kind = chosen != null
                ? chosen
                : switch (extension) {
                    case ".ans" -> Rule.Kind.KATTIS;
                    case ".cor" -> Rule.Kind.JUTGE;
                    default -> Rule.Kind.LINES;
                };
        return kind == Rule.Kind.KATTIS
                ? kattisIn(input.folder().path().toAbsolutePath().normalize())
                : Rule.of(kind);
    }

    /** The rule as the nearest {@code problem.yaml} at or above this folder tightens it. */
    private Rule kattisIn(@Nullable Path folder) throws Refusal {
        if (folder == null) {
            return Rule.of(Rule.Kind.KATTIS);
        }
        Rule rule = kattisRules.get(folder);
        if (rule == null) {
            Path problem = folder.resolve("problem.yaml");
            rule = Files.isRegularFile(problem) ? read(problem) : kattisIn(folder.getParent());
            kattisRules.put(folder, rule);
        }
        return rule;
    }

    private static Rule read(Path problem) throws Refusal {
        try {
            String yaml = new String(Decoder.cleaned(Files.readAllBytes(problem)), UTF_8);
            Matcher entry = VALIDATOR_FLAGS.matcher(yaml.replaceAll("#.*", ""));
            String flags = entry.find() ? entry.group(1) : "";
            return new Rule(
                    Rule.Kind.KATTIS, flags.contains("case_sensitive"), flags.contains("space_change_sensitive"));
        } catch (IOException e) {
            throw Refusal.cannotRead(problem, e);
        }
    }
}
