package battleship.report.file;

import battleship.diagnosis.Finding;
import battleship.io.Escaper;
import battleship.judge.GradedSubmission;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.score.GroupScore;
import battleship.score.Score;
import battleship.testcase.TestCase;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Gradescope's {@code results.json} for one submission. Each case is worth a point, unless test groups have the points. */
public final class GradescopeReport implements Report {
    private record TestJson(
            String name,
            Number score,
            Number maxScore,
            String status,
            String output,
            String outputFormat,
            String visibility) {}

    private final JsonGenerator json;

    private final Predicate<TestCase> isSecret;
    private final int pointsPerCase;
    private final boolean conceals;
    private int secrets;

    /** If it {@code conceals}, a secret case shows only its verdict, even after the grades are out. */
    public GradescopeReport(OutputStream out, Predicate<TestCase> isSecret, boolean conceals, boolean hasPoints)
            throws IOException {
        this.conceals = conceals;
        this.isSecret = isSecret;
        this.pointsPerCase = hasPoints ? 0 : 1;
        json = JsonFiles.start(out);
        json.writeStartObject();
        json.writeArrayFieldStart("tests");
    }

    @Override
    public void add(Result whole) throws IOException {
        boolean secret = isSecret.test(whole.input());
        secrets += secret ? 1 : 0;
        Result result = secret && conceals ? whole.concealed(secrets) : whole;
        boolean passed = result.verdict() == Verdict.AC;
        json.writePOJO(new TestJson(
                result.name(),
                passed ? pointsPerCase : 0,
                result.verdict().isScored() ? pointsPerCase : 0,
                passed ? "passed" : "failed",
                passed ? "AC" : result.verdict() + ": " + FailureText.plain(result),
                "text",
                visibility(secret)));
    }

    @Override
    public void finish(Summary summary) throws IOException {
        String author = summary.bySubmission().keySet().stream().findFirst().orElse("");
        for (GroupScore group : summary.groupsOf(author)) {
            Score score = group.score();
            json.writePOJO(new TestJson(
                    "Points: " + group.name(),
                    score.points(),
                    score.maximum(),
                    score.isFull() ? "passed" : "failed",
                    Escaper.of(group.inWords()),
                    "text",
                    visibility(secrets > 0)));
        }
        json.writeEndArray();
        json.writeNumberField(
                "score",
                summary.pointsOf(author)
                        .map(Score::points)
                        .orElse(BigDecimal.valueOf(summary.counts().passed() * pointsPerCase)));
        for (GradedSubmission submission : summary.submissions()) {
            String output = submission.review().isEmpty()
                    ? findingsOf(submission)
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

    /** This text is shown at once. */
    private String findingsOf(GradedSubmission submission) {
        String text = submission.forStudent().stream().map(Finding::text).collect(Collectors.joining("\n"));
        return secrets > 0 && !text.isEmpty() ? text + "\n" + GradedSubmission.WITHOUT_SECRETS : text;
    }

    /** An explanation shows the case, so a secret one waits until grades are out. */
    private static String visibility(boolean secret) {
        return secret ? "after_published" : "visible";
    }
}
