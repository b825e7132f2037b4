package battleship.program.language;

import battleship.io.error.UserException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One language's fields in a YAML file. A field that is left out is empty, and one of the wrong shape is refused. */
final class Fields {
    private final String where;
    private final Map<String, Object> values;
    private final Set<String> known = new LinkedHashSet<>();

    Fields(String where, Map<String, Object> values) {
        this.where = where;
        this.values = values;
    }

    static Map<String, Object> mapping(@Nullable Object value, String where) throws UserException {
        if (!(value instanceof Map<?, ?> map)) {
            throw new UserException(where + ": expected lines of the form 'name: value'");
        }
        Map<String, Object> mapping = new LinkedHashMap<>();
        map.forEach((key, each) -> mapping.put(String.valueOf(key), Objects.requireNonNullElse(each, "")));
        return mapping;
    }

    Map<String, Object> mapping(String name) throws UserException {
        return mapping(get(name, Map.of()), where + ": " + name);
    }

    Map<String, String> textMapping(String name) throws UserException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (var entry : mapping(name).entrySet()) {
            texts.put(entry.getKey(), asText(name, entry.getValue()));
        }
        return texts;
    }

    String text(String name) throws UserException {
        return asText(name, get(name, ""));
    }

    /** A list, or one text alone. */
    List<String> texts(String name) throws UserException {
        Object value = get(name, "");
        List<String> texts = new ArrayList<>();
        for (Object item : value instanceof List<?> list ? list : List.of(value)) {
            texts.add(asText(name, item));
        }
        texts.removeIf(String::isBlank);
        return texts;
    }

    /** A list, or a text with spaces between its items. */
    List<String> words(String name) throws UserException {
        return texts(name).stream()
                .flatMap(text -> Stream.of(text.strip().split("\\s+")))
                .toList();
    }

    List<String> extensions(String name) throws UserException {
        return words(name).stream()
                .map(word -> word.replaceFirst("^\\*?\\.?", ".").replaceFirst(",$", ""))
                .toList();
    }

    boolean flag(String name) throws UserException {
        if (get(name, false) instanceof Boolean flag) {
            return flag;
        }
        throw refusal(name + ": expected true or false");
    }

    String checkedPattern(String name, String pattern) throws UserException {
        try {
            return Pattern.compile(pattern).pattern();
        } catch (PatternSyntaxException e) {
            throw refusal(name + ": '" + pattern + "' is not a regular expression: " + e.getDescription());
        }
    }

    /** Refuses any field that has not been asked for. */
    void refuseTheRest() throws UserException {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw refusal("there is no field '" + name + "'; there are " + String.join(", ", known));
            }
        }
    }

    UserException refusal(String reason) {
        return new UserException(where + ": " + reason);
    }

    private Object get(String name, Object absent) {
        known.add(name);
        return values.getOrDefault(name, absent);
    }

    private String asText(String name, @Nullable Object value) throws UserException {
        if (value instanceof Map || value instanceof List) {
            throw refusal(name + ": expected text; put quotes around one that starts with { or [");
        }
        return Objects.toString(value, "");
    }
}
