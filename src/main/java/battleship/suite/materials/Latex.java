package battleship.suite.materials;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a statement's Markdown into LaTeX. It knows what statements use: headings, lists, paragraphs and code spans. */
final class Latex {
    private static final Pattern CODE = Pattern.compile("(?<!`)(`+)(?!`)(.+?)(?<!`)\\1(?!`)");
    private static final Pattern ITEM = Pattern.compile("(?m)^(?:-|\\d+\\.) ");
    private static final String HEADING = "## ";

    private Latex() {}

    static String of(String markdown) {
        return Stream.of(markdown.strip().split("\n{2,}", -1))
                .map(Latex::block)
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static String block(String block) {
        if (block.startsWith(HEADING)) {
            return "\\section*{" + withCode(block.substring(HEADING.length())) + "}";
        }
        if (!ITEM.matcher(block).lookingAt()) {
            return withCode(block);
        }
        String list = block.startsWith("-") ? "itemize" : "enumerate";
        return "\\begin{" + list + "}\n" + ITEM.matcher(withCode(block)).replaceAll("\\\\item ") + "\n\\end{" + list
                + "}";
    }

    /** A teacher's words are all in code spans. Our own prose has nothing that LaTeX would take for a command. */
    private static String withCode(String text) {
        return CODE.matcher(text).replaceAll(span -> {
            String code =
                    span.group(2).strip().codePoints().mapToObj(Latex::literal).collect(Collectors.joining());
            // LaTeX would shrink a run of spaces to one.
            return Matcher.quoteReplacement("\\texttt{" + code.replaceAll(" (?= )", "~") + "}");
        });
    }

    private static String literal(int character) {
        String text = Character.toString(character);
        return switch (character) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + text;
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            // Only so do they stay straight in both the PDF and the web page that Kattis makes.
            case '`', '\'' -> "}\\verb|" + text + "|\\texttt{";
            case '"' -> "\\textquotedbl{}";
            // Two of these would join into a dash or a quotation mark.
            case '-', '<', '>', ',' -> text + "{}";
            default -> text;
        };
    }
}
