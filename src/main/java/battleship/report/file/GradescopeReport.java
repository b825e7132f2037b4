package battleship.report.file;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Escaper;
import battleship.report.FailureText;
import battleship.report.PointScale;
import battleship.report.Report;
import battleship.report.StudentView;
import battleship.report.Summary;
import battleship.suite.score.GroupScore;
import battleship.suite.score.Score;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gradescope's {@code results.json} for one submission. Each case is worth a point, unless test groups have the points.
 * Gradescope adds up whatever scores it finds, so the results of a submission without a score hold none at all.
 */
public final class GradescopeReport implements Report {
    private record ResultsJson(
            List<TestJson> tests,
            @Nullable BigDecimal score,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String output,
            String outputFormat,
            double executionTime,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> extraData) {}

    private record TestJson(
            String name,
            @Nullable BigDecimal score,
            @Nullable BigDecimal maxScore,
            String status,
            String output,
            String outputFormat,
            String visibility) {

        /** A score that would mean nothing becomes null. */
        TestJson withScores(UnaryOperator<@Nullable BigDecimal> change) {
            return new TestJson(
                    name, change.apply(score), change.apply(maxScore), status, output, outputFormat, visibility);
        }
    }

    private static final String PLAIN_TEXT = "text";

    private final OutputStream out;
    private final StudentView view;
    private final int pointsPerCase;
    private final Optional<BigDecimal> outOf;
    private final List<TestJson> tests = new ArrayList<>();
    private int secrets;

    /** All scores are scaled, if a full one is to be {@code outOf} so many points. */
    public GradescopeReport(OutputStream out, StudentView view, boolean hasPoints, Optional<BigDecimal> outOf) {
        this.outOf = outOf;
        this.out = out;
        this.view = view;
        this.pointsPerCase = hasPoints ? 0 : 1;
    }

    @Override
    public void add(Result whole) {
        boolean secret = view.isSecret(whole);
        secrets += secret ? 1 : 0;
        Result result = view.of(whole, secrets);
        boolean passed = result.verdict() == Verdict.AC;
        Score score = Score.of(result.credit() * pointsPerCase, result.verdict().isScored() ? pointsPerCase : 0);
        tests.add(new TestJson(
                result.name(),
                score.points(),
                score.maximum(),
                passed ? "passed" : "failed",
                passed ? "AC" : result.verdict() + ": " + FailureText.plain(result),
                PLAIN_TEXT,
                visibility(secret)));
    }

    @Override
    public void finish(Summary summary) throws IOException {
        String author = summary.submissions().stream()
                .map(one -> one.student().name())
                .findFirst()
                .orElse("");
        summary.groupsOf(author).forEach(group -> tests.add(entryOf(group)));
        Optional<Score> score = summary.scoreOf(author);
        JsonGenerator json = JsonFiles.start(out);
        json.writePOJO(new ResultsJson(
                tests.stream()
                        .map(test -> test.withScores(points -> scaled(points, score)))
                        .toList(),
                score.map(whole -> outOf.map(most -> new PointScale(most).pointsFor(whole))
                                .orElse(whole.points()))
                        .orElse(null),
                summary.submissions().stream()
                        .map(one -> textAtTheTop(one, summary))
                        .collect(Collectors.joining()),
                PLAIN_TEXT,
                summary.elapsed().toMillis() / 1000.0,
                summary.sandbox().map(name -> Map.of("sandbox", name)).orElse(Map.of())));
        JsonFiles.end(json);
    }

    private @Nullable BigDecimal scaled(@Nullable BigDecimal points, Optional<Score> whole) {
        if (points == null || whole.isEmpty()) {
            return null;
        }
        double factor = outOf.orElse(whole.get().maximum()).doubleValue()
                / whole.get().maximum().doubleValue();
        return Score.of(points.doubleValue() * factor, 0).points();
    }

    private TestJson entryOf(GroupScore group) {
        Score score = group.score();
        return new TestJson(
                "Points: " + group.name(),
                score.points(),
                score.maximum(),
                score.isFull() ? "passed" : "failed",
                Escaper.of(outOf.isEmpty() ? group.inWords() : group.inWords(score.percent() + "%")),
                PLAIN_TEXT,
                visibility(secrets > 0));
    }

    /** Students see it at once. */
    private String textAtTheTop(GradedSubmission submission, Summary summary) {
        StudentView early = view.hidingSecrets();
        return Stream.of(
                        early.whyNoScore(submission, summary).stream(),
                        early.findingsOf(submission).stream()
                                .flatMap(finding -> Stream.concat(Stream.of(finding.text()), finding.board().stream())),
                        summary.howScored(submission).filter(revealing -> secrets == 0).stream(),
                        early.remarkOnFindings(submission).stream())
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** Even a secret case's verdict waits until grades are out. */
    private static String visibility(boolean secret) {
        return secret ? "after_published" : "visible";
    }
}
