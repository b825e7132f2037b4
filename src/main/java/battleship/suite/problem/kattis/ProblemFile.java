package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.io.yaml.Yaml;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Kattis package's {@code problem.yaml}. */
public record ProblemFile(Settings settings) {
    public static final String NAME = "problem.yaml";

    private static final String KNOWN = """
            problem_format_version type validation validator_flags limits grading scoring languages constants
            allow_file_writing name uuid version author credits source source_url license rights_owner embargo_until keywords""";

    /** People keep notes of their own in this file too. What has none of these in it is taken for one. */
    private static final Pattern ABOUT_JUDGING = Pattern.compile(
            "(?i)valid|limit|time|memory|type|scor|point|grad|toler|sensitiv|check|compar|interact|pass|flag|args|lang|format|<<");

    static ProblemFile read(PackagePath root, Refusals refusals) throws UserException {
        PackagePath file = root.resolve(NAME);
        Settings settings;
        try {
            settings = file.settings();
        } catch (UserException broken) {
            String text = file.text();
            Yaml.checkSize(text, file.toString());
            if (ABOUT_JUDGING.matcher(text).find()) {
                refusals.refuse(broken);
            } else {
                refusals.warn(broken.getMessage().replaceFirst("(\\.yaml(:\\d+)?): ", "$1: warning: "));
            }
            return new ProblemFile(Settings.NONE);
        }
        for (Setting unknown : settings.without(KNOWN).all()) {
            if (mayBeAboutJudging(unknown)) {
                refusals.refuse(unknown.unknown(KNOWN, NAME));
            } else {
                refusals.warn(unknown.source() + ": warning: passed over " + Escaper.quoted(unknown.key())
                        + ", which is no setting of a Kattis package");
            }
        }
        ProblemFile problem = new ProblemFile(settings);
        refusals.check(problem::checkKind);
        return problem;
    }

    boolean isLegacy() throws UserException {
        return settings.words("problem_format_version").stream().allMatch(version -> version.startsWith("legacy"));
    }

    /** The line that says that the problem has points. */
    Optional<Setting> scoring() throws UserException {
        return settings.words("type").contains("scoring") ? settings.get("type") : Optional.empty();
    }

    /** The line that says that the problem is interactive. */
    Optional<Setting> interactive() throws UserException {
        String name = settings.words("type").contains("interactive") ? "type" : "validation";
        return settings.words(name).contains("interactive") ? settings.get(name) : Optional.empty();
    }

    /** A judge puts the constants into programs and group files. We do not, which is harmless while only statements use them. */
    void refuseConstantsUsedIn(PackagePath root) throws UserException {
        Set<String> names = settings.within("constants").byName().keySet();
        if (names.isEmpty()) {
            return;
        }
        Pattern use = Pattern.compile(
                names.stream().map(Pattern::quote).collect(Collectors.joining("|", "\\{\\{(?:", ")[.}]")));
        for (String folder : List.of("output_validator", "output_validators", "submissions", "data")) {
            for (PackagePath file : root.resolve(folder).filesBelow()) {
                boolean isFilledIn = !folder.equals("data") || file.name().equals(GroupFiles.CURRENT);
                if (isFilledIn && use.matcher(file.source()).find()) {
                    throw settings.at("constants").refusal("using them in " + file + " is not supported");
                }
            }
        }
    }

    private void checkKind() throws UserException {
        settings.oneOf(
                "problem_format_version",
                "legacy",
                "legacy-icpc",
                "2023-07-draft",
                "2023-07",
                "2025-09-draft",
                "2025-09",
                "draft");
        allowOnly("type", "pass-fail", "scoring", "interactive");
        allowOnly("validation", "default", "custom", "score", "interactive");
    }

    private void allowOnly(String name, String... supported) throws UserException {
        for (String word : settings.words(name)) {
            if (!List.of(supported).contains(word)) {
                throw settings.at(name).unsupported(word);
            }
        }
    }

    /** A misspelt name shows by its value, or by the names within it. */
    private static boolean mayBeAboutJudging(Setting setting) throws UserException {
        List<String> words = new ArrayList<>(List.of(setting.key()));
        if (setting.isMapping()) {
            words.addAll(setting.settings().byName().keySet());
        } else if (setting.isScalar() && setting.words().size() <= 2) {
            words.addAll(setting.words());
        }
        return words.stream().anyMatch(ABOUT_JUDGING.asPredicate());
    }
}
