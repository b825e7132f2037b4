package battleship.report.html;

import battleship.format.Mistake;
import battleship.io.Escaper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The words at the top of a grading page. Any of them may come from a user, so control characters are spelt out. */
final class Heading {

    private final Map<String, Object> values = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    Heading(String title, String outcome, boolean passed) {
        values.putAll(Map.of("title", Escaper.of(title), "outcome", outcome, "passed", passed, "warnings", warnings));
    }

    Heading with(String name, Object value) {
        values.put(name, value);
        return this;
    }

    Heading warnOf(Optional<String> warning) {
        warning.map(Escaper::of).ifPresent(warnings::add);
        return this;
    }

    Heading diagnosed(Optional<Mistake> mistake) {
        mistake.ifPresent(found -> values.put("diagnosis", found.diagnosis()));
        return this;
    }

    void writePage(PageData.Contents contents, OutputStream out) throws IOException {
        values.put("omissions", String.join("; ", contents.omissions()));
        Template.GRADING.write(values, contents.data(), out);
    }
}
