package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import org.apache.commons.io.function.Uncheck;

/** Data for a page's script: JSON that can stand inside a script element, and inside other JSON. */
record ScriptJson(@JsonValue @JsonRawValue String text) {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    static ScriptJson of(Object value) {
        // JSON has this character only within strings. Without it, nothing can end the element.
        return new ScriptJson(
                Uncheck.get(() -> MAPPER.writeValueAsString(value)).replace("<", "\\u003c"));
    }

    int bytes() {
        return text.getBytes(UTF_8).length;
    }
}
