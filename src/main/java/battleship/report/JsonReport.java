package battleship.report;

import battleship.judge.Difference;
import battleship.judge.Result;
import battleship.judge.Tally;
import battleship.judge.Verdict;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The results for programs to read. They are streamed, so the summary comes last. Fields are only ever added. */
public final class JsonReport implements Report {

    private static final int VERSION = 1;

    private final JsonGenerator json;

    public JsonReport(OutputStream out) throws IOException {
        json = new JsonFactory().createGenerator(out);
        json.setPrettyPrinter(new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n")));
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeArrayFieldStart("results");
    }

    @Override
    public void add(Result result) throws IOException {
        json.writeStartObject();
        json.writeStringField("case", result.name());
        json.writeStringField("verdict", result.verdict().name());
        optional("format", result.format());
        json.writeStringField("input", result.input());
        optional("expected", result.expected());
        if (result.verdict() != Verdict.AC) {
            json.writeStringField("message", result.ruling().message());
        }
        Difference difference = result.ruling().difference();
        if (difference != null) {
            json.writeObjectFieldStart("difference");
            json.writeNumberField("line", difference.line());
            strings("expected", difference.expected());
            strings("actual", difference.actual());
            json.writeEndObject();
        }
        if (!result.warnings().isEmpty()) {
            strings("warnings", result.warnings());
        }
        json.writeEndObject();
    }

    @Override
    public void finish(Tally tally, Duration elapsed) throws IOException {
        json.writeEndArray();
        json.writeObjectFieldStart("summary");
        json.writeNumberField("total", tally.total());
        json.writeNumberField("passed", tally.passed());
        json.writeNumberField("failed", tally.failed());
        json.writeObjectFieldStart("verdicts");
        for (Map.Entry<Verdict, Long> count : tally.counts().entrySet()) {
            json.writeNumberField(count.getKey().name(), count.getValue());
        }
        json.writeEndObject();
        json.writeNumberField("time_ms", elapsed.toMillis());
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void optional(String field, @Nullable String value) throws IOException {
        if (value != null) {
            json.writeStringField(field, value);
        }
    }

    private void strings(String field, List<String> values) throws IOException {
        json.writeArrayFieldStart(field);
        for (String value : values) {
            json.writeString(value);
        }
        json.writeEndArray();
    }
}
