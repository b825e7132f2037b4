package battleship.report;

import battleship.format.Mistake;
import battleship.judge.Result;
import battleship.judge.Verdict;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;

/** Gradescope's {@code results.json} for one submission, at a point a case. */
public final class GradescopeReport implements Report {

    private final JsonGenerator json;

    public GradescopeReport(OutputStream out) throws IOException {
        json = JsonReport.generator(out);
        json.writeStartObject();
        json.writeArrayFieldStart("tests");
    }

    @Override
    public void add(Result result) throws IOException {
        boolean passed = result.verdict() == Verdict.AC;
        // An explanation shows the case, so those that Kattis keeps secret wait until grades are out.
        boolean secret = ("/" + result.input().shown()).contains("/secret/");
        json.writeStartObject();
        json.writeStringField("name", result.name());
        json.writeNumberField("score", passed ? 1 : 0);
        json.writeNumberField("max_score", result.verdict().isScored() ? 1 : 0);
        json.writeStringField("status", passed ? "passed" : "failed");
        json.writeStringField("output", passed ? "AC" : result.verdict() + ": " + FailureText.plain(result));
        json.writeStringField("output_format", "text");
        json.writeStringField("visibility", secret ? "after_published" : "visible");
        json.writeEndObject();
    }

    @Override
    public void finish(Summary summary) throws IOException {
        json.writeEndArray();
        json.writeNumberField("score", summary.counts().passed());
        for (Mistake mistake : summary.diagnoses().values()) {
            json.writeStringField("output", mistake.diagnosis());
        }
        json.writeNumberField("execution_time", summary.elapsed().toMillis() / 1000.0);
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }
}
