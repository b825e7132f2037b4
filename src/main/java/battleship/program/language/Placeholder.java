package battleship.program.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a command of the language table may name in braces. */
public enum Placeholder {
    ENTRY,
    SOURCES,
    SIBLINGS,
    INCLUDES,
    PROGRAM,
    FLAGS,
    FOLDER,
    PARENTS,
    RESOURCES,
    CLASSPATH,
    MODULE,
    CLASS,
    JDK,
    HEAP,
    YOUNG,
    STACK;

    /** A shell's own <code>${name}</code> is not one. */
    private static final Pattern WRITTEN = Pattern.compile("(?<!\\$)\\{(\\w+)}");

    /** The word once for each value of its placeholders, and so not at all if one has none. Values are not searched again. */
    public static List<String> expand(String word, Function<Placeholder, List<String>> values) {
        Matcher found = WRITTEN.matcher(word);
        if (!found.find()) {
            return List.of(word);
        }
        String before = word.substring(0, found.start());
        List<String> afters = expand(word.substring(found.end()), values);
        return values.apply(valueOf(found.group(1).toUpperCase(Locale.ROOT))).stream()
                .flatMap(value -> afters.stream().map(after -> before + value + after))
                .toList();
    }

    static Optional<String> firstUnknownIn(String template) {
        return WRITTEN.matcher(template)
                .results()
                .map(MatchResult::group)
                .filter(written ->
                        Stream.of(values()).map(Placeholder::toString).noneMatch(written::equals))
                .findFirst();
    }

    @Override
    public String toString() {
        return "{" + name().toLowerCase(Locale.ROOT) + "}";
    }
}
