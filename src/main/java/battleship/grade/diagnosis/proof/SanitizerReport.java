package battleship.grade.diagnosis.proof;

import battleship.grade.diagnosis.finding.Claim;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a program that was built with sanitizers printed as it stopped.
 *
 * @param sources the text of each of its files, by the file's name without folders
 */
public record SanitizerReport(String errors, Map<String, String> sources) {
    private static final Pattern OF_CONTAINER = Pattern.compile(
            "attempt to subscript container with out-of-bounds index\\s+(-?\\d+)[\\s\\S]*?type = std::(?:__debug::|debug::)?(\\w+)");
    private static final Pattern OF_ARRAY = Pattern.compile("runtime error: index (-?\\d+) out of bounds");
    private static final Pattern OF_STRING = Pattern.compile("basic_string<.*::operator\\[].*Assertion");
    private static final Pattern OF_ADDRESS = Pattern.compile(
            "AddressSanitizer: (?:(?:heap|stack|global)-buffer-(?:over|under)flow|dynamic-stack-buffer-overflow|(heap-use-after-free|stack-use-after-\\w+))[\\s\\S]*?\\n(READ|WRITE) of size");

    /** A frame of the first stack trace, or the place that starts a report. */
    private static final Pattern PLACE =
            Pattern.compile("(?m)(?:^\\s*#\\d+ .*[ /]|^(?:\\S*/)?)([^\\s/:]+):(\\d+)(?::\\d+)?(?:$|: runtime error)");

    /** A subscript that is only compared is not written to. */
    private static final Pattern MAYBE_WRITTEN = Pattern.compile("](?!\\s*(?:\\[|[=!<>]=|<(?!<)|>(?!>)|&&|\\|\\|))");

    /** Empty unless it says that one of the program's own lines goes outside its memory. */
    Optional<Claim.MemoryFault> fault() {
        return PLACE.matcher(errors)
                .results()
                .filter(place ->
                        sources.containsKey(place.group(1)) && place.group(2).length() < 7)
                .findFirst()
                .flatMap(place -> {
                    int line = Integer.parseInt(place.group(2));
                    String code = sources.getOrDefault(place.group(1), "")
                            .lines()
                            .skip(Math.max(0, line - 1L))
                            .findFirst()
                            .orElse("");
                    String verb =
                            code.contains("]") && !MAYBE_WRITTEN.matcher(code).find() ? "reads" : "reads or writes";
                    return what(verb).map(what -> new Claim.MemoryFault(place.group(1), line, what));
                });
    }

    private Optional<String> what(String verb) {
        return first(OF_CONTAINER)
                .map(found -> verb + " outside "
                        + (found.group(2).matches("vector|deque") ? "a " + found.group(2) : "an array") + " (index "
                        + found.group(1) + ")")
                .or(() -> first(OF_ARRAY).map(found -> verb + " outside an array (index " + found.group(1) + ")"))
                .or(() -> first(OF_STRING).map(found -> verb + " outside a string"))
                .or(() -> first(OF_ADDRESS)
                        .map(found -> (found.group(2).equals("READ") ? "reads " : "writes ")
                                + (found.group(1) == null
                                        ? "outside an array"
                                        : "memory that is no longer the program's")));
    }

    private Optional<MatchResult> first(Pattern pattern) {
        return pattern.matcher(errors).results().findFirst();
    }
}
