package battleship.report.html;

import battleship.io.message.Escaper;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sentences taken apart at their backticks, so that a page can set the quotations as code and still read no markup. */
public record Prose(@JsonValue List<Part> parts) {
    private static final Pattern QUOTATION = Pattern.compile("`([^`]+)`");

    /** Some words and the quotation that follows them. Either may be empty. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"words", "quotation"})
    public record Part(String words, String quotation) {}

    static Prose of(String sentences) {
        String text = Escaper.of(sentences);
        List<Part> parts = new ArrayList<>();
        int end = 0;
        for (Matcher quotation = QUOTATION.matcher(text); quotation.find(); end = quotation.end()) {
            parts.add(new Part(text.substring(end, quotation.start()), quotation.group(1)));
        }
        if (end < text.length()) {
            parts.add(new Part(text.substring(end), ""));
        }
        return new Prose(parts);
    }
}
