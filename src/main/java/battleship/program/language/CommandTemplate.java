package battleship.program.language;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command of the language table.
 *
 * @param tools the programs that can do its work, of which the first that is installed is used
 */
public record CommandTemplate(List<String> tools, List<String> arguments) {
    private static final Pattern TOOLS_AND_REST = Pattern.compile("(?s)\\s*((?:'[^']*'|\"[^\"]*\"|\\S)+)(.*)");

    public static CommandTemplate of(String text) {
        Matcher parts = TOOLS_AND_REST.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("an empty command");
        }
        return new CommandTemplate(
                List.of(ShellWords.unquoted(parts.group(1)).split("\\|")),
                ShellWords.of(parts.group(2)).stream().map(ShellWords::unquoted).toList());
    }

    /** Whether it means the same without a shell. */
    static boolean isPlain(String text) {
        String withOneTool = text.replaceFirst("^\\s*(?:[^\\s|]+\\|)+", "");
        return !ShellWords.needsShell(withOneTool)
                && !ShellWords.of(withOneTool).isEmpty();
    }

    public List<String> tools(Function<Placeholder, List<String>> values) {
        return expand(tools, values);
    }

    public List<String> arguments(Function<Placeholder, List<String>> values) {
        return expand(arguments, values);
    }

    private static List<String> expand(List<String> words, Function<Placeholder, List<String>> values) {
        return words.stream()
                .flatMap(word -> Placeholder.expand(word, values).stream())
                .toList();
    }
}
