package battleship.report.file;

import battleship.diagnosis.Finding;
import battleship.io.Escaper;
import battleship.judge.GradedSubmission;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Collectors;

/** Gradescope's {@code results.json} for one submission, at a point a case. */
public final class GradescopeReport implements Report {
    private record TestJson(
            String name,
            int score,
            int maxScore,
            String status,
            String output,
            String outputFormat,
            String visibility) {}

    private final JsonGenerator json;

    public GradescopeReport(OutputStream out) throws IOException {
        json = JsonFiles.start(out);
        json.writeStartObject();
        json.writeArrayFieldStart("tests");
    }

    @Override
    public void add(Result result) throws IOException {
        boolean passed = result.verdict() == Verdict.AC;
        // An explanation shows the case, so those that Kattis keeps secret wait until grades are out.
        boolean secret = ("/" + result.input().shown()).contains("/secret/");
        json.writePOJO(new TestJson(
                result.name(),
                passed ? 1 : 0,
                result.verdict().isScored() ? 1 : 0,
                passed ? "passed" : "failed",
                passed ? "AC" : result.verdict() + ": " + FailureText.plain(result),
                "text",
                secret ? "after_published" : "visible"));
    }

    @Override
    public void finish(Summary summary) throws IOException {
        json.writeEndArray();
        json.writeNumberField("score", summary.counts().passed());
        for (GradedSubmission submission : summary.submissions()) {
            String output = submission.review().isEmpty()
                    ? submission.findings().stream().map(Finding::text).collect(Collectors.joining("\n"))
                    : "Not graded, so this score means nothing: " + Escaper.of(submission.review());
            if (!output.isEmpty()) {
                json.writeStringField("output", output);
                json.writeStringField("output_format", "text");
            }
        }
        json.writeNumberField("execution_time", summary.elapsed().toMillis() / 1000.0);
        json.writeEndObject();
        JsonFiles.end(json);
    }
}
