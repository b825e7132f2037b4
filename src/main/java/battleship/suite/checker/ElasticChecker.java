package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.message.Escaper;
import battleship.io.text.Bytes;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Jutge.org's {@code elastic} and {@code elastic2} checkers: the output's parts may come in any order.
 *
 * @param items for {@code elastic2}, where the items within each part may do so too
 */
public record ElasticChecker(String separator, Optional<Items> items, boolean presentationError)
        implements OutputValidator {
    /** How a part such as <code>{1,2}</code> is written. */
    public record Items(String starting, String separator, String ending) {
        /** The same text for every order of the items; empty if the part is not written so. */
        Optional<String> inOrder(String part) {
            if (part.length() < starting.length() + ending.length()
                    || !part.startsWith(starting)
                    || !part.endsWith(ending)) {
                return Optional.empty();
            }
            return Optional.of(
                    split(part.substring(starting.length(), part.length() - ending.length()), separator).stream()
                            .map(ElasticChecker::plain)
                            .sorted()
                            .collect(Collectors.joining("\n")));
        }
    }

    @Override
    public Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException {
        String right = new String(answer.readAll(), ISO_8859_1);
        String printed = new String(output, ISO_8859_1).replace("\r\n", "\n");
        if (printed.equals(right)) {
            return Ruling.ACCEPTED;
        }
        Optional<String> invalid = Checker.invalidByteIn(output);
        if (invalid.isPresent()) {
            return new Ruling(Mismatch.Kind.INVALID_CHARACTER, invalid.get());
        }
        return items.map(form -> judgeItems(right, printed, form)).orElseGet(() -> judgeParts(right, printed));
    }

    private Ruling judgeParts(String right, String printed) {
        if (difference(right, printed, part -> part).isEmpty()) {
            return Ruling.ACCEPTED;
        }
        return difference(right, printed, ElasticChecker::plain)
                .map(Ruling::wrong)
                .orElseGet(() -> illPresented("apart from the order, only white space or letter case differs"));
    }

    /** Here only the white space around lines is presentation. That within an item is forgiven, as is letter case. */
    private Ruling judgeItems(String right, String printed, Items form) {
        String core = right.strip();
        String tidy = Stream.of(printed.strip().split("\n", -1))
                .map(String::strip)
                .collect(Collectors.joining("\n"))
                .replaceAll("\n\n+", separator.equals("\n\n") ? separator : "\n");
        // The tab keeps a part that is written otherwise from equalling one that is not.
        Optional<String> difference =
                difference(core, tidy, part -> form.inOrder(part).orElse("\t" + part));
        if (difference.isPresent()) {
            return Ruling.wrong(difference.get());
        }
        int start = right.indexOf(core);
        return printed.equals(right.substring(0, start) + tidy + right.substring(start + core.length()))
                ? Ruling.ACCEPTED
                : illPresented("the parts are right, but the white space around its lines differs");
    }

    /** Pairs off the parts that have the same key, and names one that is left over. */
    private Optional<String> difference(String right, String printed, UnaryOperator<String> key) {
        List<String> expected = split(right, separator);
        List<String> actual = split(printed, separator);
        return unpaired(expected, actual, key)
                .map(part -> "in any order, the output lacks " + described(part))
                .or(() -> unpaired(actual, expected, key)
                        .map(part -> "in any order, the output has too many of " + described(part)));
    }

    private static Optional<String> unpaired(List<String> parts, List<String> others, UnaryOperator<String> key) {
        Map<String, Integer> left = new HashMap<>();
        others.forEach(other -> left.merge(key.apply(other), 1, Integer::sum));
        for (String part : parts) {
            if (left.merge(key.apply(part), -1, Integer::sum) < 0) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }

    private String described(String part) {
        return part.isEmpty() ? "the separator " + Escaper.quoted(separator) : "the part " + Escaper.quoted(part);
    }

    private Ruling illPresented(String message) {
        return new Ruling(presentationError ? Mismatch.Kind.PRESENTATION : Mismatch.Kind.WRONG, message);
    }

    private static List<String> split(String text, String separator) {
        return List.of(text.split(Pattern.quote(separator), -1));
    }

    private static String plain(String text) {
        return text.replaceAll("\\s+", " ").strip().toUpperCase(Locale.ROOT);
    }
}
