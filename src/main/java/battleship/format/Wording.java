package battleship.format;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A format's words in one language. They serve both to write answers and to read a program's.
 *
 * @param ships the names that may stand for {@code {ship}}
 */
public record Wording(Map<Statement.Kind, Phrase> phrases, List<String> ships) {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    public static Wording of(Map<Statement.Kind, String> templates, List<String> ships) {
        Map<Statement.Kind, Phrase> phrases = new EnumMap<>(Statement.Kind.class);
        templates.forEach((kind, template) -> phrases.put(kind, new Phrase(template)));
        return new Wording(phrases, ships);
    }

    /** Writes it as a whole line. */
    public void write(Statement statement, StringBuilder out) {
        Objects.requireNonNull(phrases.get(statement.kind())).write(statement, out);
        out.append('\n');
    }

    /** Its line, without the line end. */
    public String textOf(Statement statement) {
        StringBuilder line = new StringBuilder();
        write(statement, line);
        return line.substring(0, line.length() - 1);
    }

    /** How often an output, in lower case, has the first word of one of its answers. */
    int usesIn(String output) {
        int uses = 0;
        for (Map.Entry<Statement.Kind, Phrase> phrase : phrases.entrySet()) {
            Matcher first = WORD.matcher(String.join(" ", phrase.getValue().texts()));
            if (phrase.getKey().isAnswer() && first.find()) {
                String word = first.group().toLowerCase(Locale.ROOT);
                for (int at = output.indexOf(word); at >= 0; at = output.indexOf(word, at + 1)) {
                    uses++;
                }
            }
        }
        return uses;
    }
}
