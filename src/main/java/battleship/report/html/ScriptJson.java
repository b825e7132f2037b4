package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The data that a page's script reads, made from maps, lists, text and numbers. */
final class ScriptJson {

    private static final JsonFactory FACTORY = new JsonFactory();

    /** JSON that can stand inside a script element, and inside other JSON. */
    record Text(String text) {

        int bytes() {
            return text.getBytes(UTF_8).length;
        }
    }

    private ScriptJson() {}

    static Text of(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // JSON has this character only within strings. Without it, nothing can end the element.
        return new Text(text.toString().replace("<", "\\u003c"));
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : new TreeMap<>(fields).entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Text text) {
            json.writeRawValue(text.text());
        } else {
            json.writeObject(value);
        }
    }
}
