package battleship.report.file;

import battleship.game.format.Format;
import battleship.game.mistakes.Mistake;
import battleship.game.picture.Explanation;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.program.process.Usage;
import battleship.program.submission.Student;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.problem.Origin;
import battleship.suite.score.Score;
import battleship.suite.testcase.AnswerFile;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The results for programs to read. They are streamed, so the summary comes last. Fields are only ever added. */
public final class JsonReport implements Report {
    private static final int VERSION = 1;

    private record ResultJson(
            @JsonProperty("case") String name,
            Verdict verdict,
            @JsonUnwrapped @Nullable AttemptJson attempt,
            @Nullable String format,
            String input,
            @Nullable String expected,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String message,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String log,
            @Nullable DifferenceJson difference,
            @Nullable ExplanationJson explanation,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> warnings) {}

    private record AttemptJson(
            String submission,
            String rule,
            long timeMs,
            long cpuMs,
            long memoryBytes,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean keyDisputed,
            @Nullable Double credit) {}

    private record DifferenceJson(int line, List<String> expected, List<String> actual) {}

    private record ExplanationJson(int inputLine, String move, String reason, String board) {}

    private record SummaryJson(
            boolean complete,
            @JsonUnwrapped CountsJson counts,
            long timeMs,
            @Nullable List<String> rules,
            @Nullable String sandbox,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<SubmissionJson> submissions,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Origin> settings) {}

    private record SubmissionJson(
            String name,
            @Nullable String id,
            @Nullable Boolean late,
            @Nullable String language,
            @Nullable String entry,
            @JsonUnwrapped CountsJson counts,
            long outOf,
            @Nullable Double score,
            @Nullable Long partial,
            @JsonUnwrapped @Nullable PointsJson points,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<GroupJson> groups,
            Verdict worst,
            @Nullable String mistake,
            @Nullable String diagnosis,
            List<FindingJson> findings,
            long gamePassed,
            List<String> files,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String choice,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String review) {}

    private record PointsJson(BigDecimal points, BigDecimal maxPoints) {
        PointsJson(Score score) {
            this(score.points(), score.maximum());
        }
    }

    private record GroupJson(
            String name,
            @JsonUnwrapped PointsJson points,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) String remark) {}

    private record FindingJson(
            String kind,
            String text,
            @Nullable String code,
            @Nullable WitnessJson witness) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record WitnessJson(
            @JsonProperty("case") String name,
            String move,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int outputLine,
            String printed,
            String expected) {}

    private record CountsJson(long total, long passed, long failed, Map<Verdict, Long> verdicts) {}

    private final JsonGenerator json;

    public JsonReport(OutputStream out) throws IOException {
        json = JsonFiles.start(out);
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeArrayFieldStart("results");
    }

    @Override
    public void add(Result result) throws IOException {
        Judgement judgement = result.judgement();
        json.writePOJO(new ResultJson(
                result.name(),
                result.verdict(),
                result.answerer() instanceof Result.Attempt attempt ? attempt(attempt, result) : null,
                orNull(result.format(), Format::name),
                result.input().shown(),
                orNull(result.answerFile(), AnswerFile::shown),
                judgement.message(),
                judgement.log(),
                orNull(
                        judgement.difference(),
                        found -> new DifferenceJson(found.line(), found.expected(), found.actual())),
                orNull(FailureText.explanationOf(result), JsonReport::explanation),
                result.warnings()));
    }

    @Override
    public void finish(Summary summary) throws IOException {
        List<SubmissionJson> submissions = summary.submissions().stream()
                .map(graded -> submission(graded, summary))
                .toList();
        json.writeEndArray();
        json.writePOJOField(
                "summary",
                new SummaryJson(
                        summary.counts().isComplete(),
                        counts(summary.counts()),
                        summary.elapsed().toMillis(),
                        submissions.isEmpty() ? null : summary.rules(),
                        summary.sandbox().orElse(null),
                        submissions,
                        summary.origins()));
        json.writeEndObject();
        JsonFiles.end(json);
    }

    private static <T, J> @Nullable J orNull(@Nullable T value, Function<T, J> json) {
        return value == null ? null : json.apply(value);
    }

    private static AttemptJson attempt(Result.Attempt run, Result result) {
        Usage usage = run.usage();
        return new AttemptJson(
                run.submission(),
                run.checker().rule().label(),
                usage.wallTime().toMillis(),
                usage.cpuTime().toMillis(),
                usage.memory(),
                run.answerDisputed(),
                result.hasPartialCredit() ? result.credit() : null);
    }

    private static ExplanationJson explanation(Explanation why) {
        return new ExplanationJson(why.inputLine(), why.move(), why.reason(), String.join("\n", why.board()));
    }

    private static FindingJson finding(Finding finding) {
        return new FindingJson(
                finding.kind().label(),
                finding.text(),
                orNull(finding.mistake(), Mistake::code),
                orNull(
                        finding.example(),
                        one -> new WitnessJson(
                                one.testCase(), one.move(), one.outputLine(), one.printed(), one.expected())));
    }

    private static SubmissionJson submission(GradedSubmission graded, Summary summary) {
        VerdictCounts counts = summary.countsOf(graded);
        Student student = graded.student();
        return new SubmissionJson(
                student.name(),
                student.id(),
                student.late(),
                graded.language(),
                graded.entry(),
                counts(counts),
                counts.outOf(),
                summary.scoreOf(graded).map(Score::percent).orElse(null),
                summary.givesPartialCredit() ? summary.partialOf(student.name()) : null,
                summary.pointsOf(student.name()).map(PointsJson::new).orElse(null),
                summary.groupsOf(student.name()).stream()
                        .map(group -> new GroupJson(group.name(), new PointsJson(group.score()), group.remark()))
                        .toList(),
                counts.worst(),
                graded.mistake().map(Mistake::code).orElse(null),
                graded.mistake().map(Mistake::diagnosis).orElse(null),
                graded.findings().stream().map(JsonReport::finding).toList(),
                summary.gamesPassedBy(graded),
                graded.files(),
                graded.choice(),
                summary.whyNoScore(graded).orElse(""));
    }

    private static CountsJson counts(VerdictCounts counts) {
        return new CountsJson(counts.total(), counts.passed(), counts.failed(), counts.byVerdict());
    }
}
