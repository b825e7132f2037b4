package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.program.process.Limits;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.problem.model.ValidatorSource;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The limits that a Kattis package states. */
public record KattisLimits(PackagePath root, Settings limits) {
    /** The second line's are for a {@link DerivedTimeLimit}. */
    private static final String KNOWN = """
            time_limit memory output code compilation_time compilation_memory validation_time validation_memory validation_output
            time_multiplier time_safety_margin time_multipliers time_resolution""";

    /** What a compiler gets here, in seconds and MiB. A package may ask for less, and is then given more. */
    private static final Map<String, Integer> OF_COMPILERS = Map.of("compilation_time", 60, "compilation_memory", 2048);

    /** DOMjudge keeps the time limit of a legacy package in one of these files. */
    public static final List<String> TIME_FILES = List.of(".timelimit", "domjudge-problem.ini");

    private static final Pattern TIME_LINE = Pattern.compile("timelimit\\s*=\\s*['\"]?([^'\"]*)['\"]?|[\\d.].*");

    void check(Refusals refusals) throws UserException {
        for (Setting setting : refusals.refuseAllBut(KNOWN, limits, "limits").all()) {
            Integer most = OF_COMPILERS.get(setting.key());
            if (most != null && setting.number() > most) {
                refusals.refuse(setting.refusal("more than " + most + " is not supported"));
            }
        }
    }

    Optional<SourcedValue<Long>> of(Limit limit) throws UserException {
        Optional<Setting> setting =
                limits.get(limit == Limit.TIME ? "time_limit" : limit.name().toLowerCase(Locale.ROOT));
        if (setting.isPresent()) {
            return Optional.of(limit.of(setting.get()));
        }
        return limit == Limit.TIME ? timeInFile() : Optional.empty();
    }

    Limits ofValidator() throws UserException {
        Limits usual = ValidatorSource.USUAL_LIMITS;
        return new Limits(
                Duration.ofMillis(
                        Limit.TIME.in(limits, "validation_time", usual.time().toMillis())),
                Limit.MEMORY.in(limits, "validation_memory", usual.memory()),
                Limit.OUTPUT.in(limits, "validation_output", usual.output()));
    }

    private Optional<SourcedValue<Long>> timeInFile() throws UserException {
        for (String name : TIME_FILES) {
            PackagePath file = root.resolve(name);
            List<String> lines =
                    Files.isRegularFile(file.path()) ? file.text().lines().toList() : List.of();
            for (int i = 0; i < lines.size(); i++) {
                Matcher line = TIME_LINE.matcher(lines.get(i).strip());
                if (line.matches()) {
                    String seconds = Objects.requireNonNullElse(line.group(1), line.group());
                    return Optional.of(Limit.TIME.parse(seconds, file + ":" + (i + 1), "timelimit"));
                }
            }
        }
        return Optional.empty();
    }
}
