package battleship.report;

import battleship.checker.Difference;
import battleship.diagnosis.Explanation;
import battleship.format.Mistake;
import battleship.judge.Judgement;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The results for programs to read. They are streamed, so the summary comes last. Fields are only ever added. */
public final class JsonReport implements Report {

    private static final int VERSION = 1;

    private final JsonGenerator json;

    public JsonReport(OutputStream out) throws IOException {
        json = generator(out);
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeArrayFieldStart("results");
    }

    static JsonGenerator generator(OutputStream out) throws IOException {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        return new JsonFactory()
                .createGenerator(out)
                .setPrettyPrinter(
                        new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    @Override
    public void add(Result result) throws IOException {
        json.writeStartObject();
        json.writeStringField("case", result.name());
        json.writeStringField("verdict", result.verdict().name());
        Result.Attempt attempt = result.attempt();
        if (attempt != null) {
            json.writeStringField("submission", attempt.submission());
            json.writeStringField("rule", attempt.rule().label());
            json.writeNumberField("time_ms", attempt.time().toMillis());
            if (attempt.answerDisputed()) {
                json.writeBooleanField("key_disputed", true);
            }
        }
        optional("format", result.format() == null ? "" : result.format().name());
        json.writeStringField("input", result.input().shown());
        optional("expected", result.expected() == null ? "" : result.expected().shown());
        writeJudgement(result.judgement());
        if (!result.warnings().isEmpty()) {
            strings("warnings", result.warnings());
        }
        json.writeEndObject();
    }

    @Override
    public void finish(Summary summary) throws IOException {
        json.writeEndArray();
        json.writeObjectFieldStart("summary");
        json.writeBooleanField("complete", summary.counts().isComplete());
        writeCounts(summary.counts());
        json.writeNumberField("time_ms", summary.elapsed().toMillis());
        if (!summary.bySubmission().isEmpty()) {
            strings("rules", summary.rules());
            scores(summary);
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void writeJudgement(Judgement judgement) throws IOException {
        optional("message", judgement.message());
        optional("log", judgement.log());
        Difference difference = judgement.difference();
        if (difference != null) {
            json.writeObjectFieldStart("difference");
            json.writeNumberField("line", difference.line());
            strings("expected", difference.expected());
            strings("actual", difference.actual());
            json.writeEndObject();
        }
        Explanation explanation = judgement.explanation();
        if (explanation != null) {
            json.writeObjectFieldStart("explanation");
            json.writeNumberField("input_line", explanation.inputLine());
            json.writeStringField("move", explanation.move());
            json.writeStringField("reason", explanation.reason());
            json.writeStringField("board", String.join("\n", explanation.board()));
            json.writeEndObject();
        }
    }

    private void scores(Summary summary) throws IOException {
        json.writeArrayFieldStart("submissions");
        for (Map.Entry<String, VerdictCounts> submission :
                summary.bySubmission().entrySet()) {
            VerdictCounts counts = submission.getValue();
            json.writeStartObject();
            json.writeStringField("name", submission.getKey());
            writeCounts(counts);
            json.writeNumberField("out_of", counts.scored());
            json.writeStringField("worst", counts.worst().name());
            Mistake mistake = summary.diagnoses().get(submission.getKey());
            if (mistake != null) {
                json.writeStringField("mistake", mistake.code());
                json.writeStringField("diagnosis", mistake.diagnosis());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeCounts(VerdictCounts counts) throws IOException {
        json.writeNumberField("total", counts.total());
        json.writeNumberField("passed", counts.passed());
        json.writeNumberField("failed", counts.failed());
        json.writeObjectFieldStart("verdicts");
        for (Map.Entry<Verdict, Long> count : counts.byVerdict().entrySet()) {
            json.writeNumberField(count.getKey().name(), count.getValue());
        }
        json.writeEndObject();
    }

    private void optional(String field, String value) throws IOException {
        if (!value.isEmpty()) {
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
