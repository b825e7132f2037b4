package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.file.AtomicFile;
import battleship.io.file.TempFiles;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.Report;
import battleship.report.StudentView;
import battleship.report.Summary;
import battleship.report.feedback.Feedback;
import battleship.report.feedback.FeedbackDestination;
import battleship.report.feedback.FeedbackFolder;
import battleship.suite.score.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page for each student, made from their own results alone. Diagnoses come last, so each student's data waits in a
 * temporary file, and the heap holds one student's at a time.
 */
public final class FeedbackPages implements Report {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd 'at' HH:mm z", Locale.ROOT);
    private static final int MOST_FILES = 50;
    private static final int MOST_DISPUTED = 5;
    private static final String NO_SCORE_YET =
            "This has no score until a teacher has looked at it. That is no mark against it.";

    /** A student's results, with the names of the cases that they failed on a disputed key. */
    private record Draft(PageData.Contents contents, List<String> disputed) {}

    private final FeedbackDestination destination;
    private final RerunCommands commands;
    private final StudentView view;
    private final Path spool;
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final List<String> disputed = new ArrayList<>();
    private PageData pageData = PageData.list(this::detailOf);
    private @Nullable String student;
    private int secretCases;

    public FeedbackPages(FeedbackDestination destination, RerunCommands commands, StudentView view) throws IOException {
        this.view = view;
        this.destination = destination;
        this.commands = commands;
        this.spool = TempFiles.folder();
    }

    @Override
    public void add(Result result) throws IOException {
        if (!result.author().equals(student)) {
            spoolStudent();
            student = result.author();
            secretCases = 0;
        }
        secretCases += view.isSecret(result) ? 1 : 0;
        // Why it needs a review may be advice for the teacher, such as what to install.
        Result shown = view.of(
                result.verdict() == Verdict.REVIEW
                        ? result.with(result.judgement().saying("your teacher will look at it"))
                        : result,
                secretCases);
        pageData.add(shown);
        if (FailureDetail.isDisputed(shown)) {
            disputed.add(shown.name());
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        spoolStudent();
        Replays replays = new Replays();
        destination.write(drafts.entrySet().stream().map(draft -> {
            GradedSubmission submission = summary.submission(draft.getKey());
            return new Feedback(
                    submission,
                    out -> page(submission, summary, replays)
                            .warnOf(warningOf(draft.getValue().disputed()))
                            .write(draft.getValue().contents(), replays, out),
                    textOf(submission, summary, draft.getValue()));
        }));
    }

    private List<String> textOf(GradedSubmission submission, Summary summary, Draft draft) {
        String name = submission.student().name();
        VerdictCounts counts = summary.countsOf(submission);
        return Stream.of(
                        Stream.of(summary.scoreOf(submission)
                                .map(score ->
                                        Summary.describeCounts(counts, "case") + " " + inWords(score, counts) + ".")
                                .orElse(NO_SCORE_YET)),
                        summary.pointsOf(name).map(score -> score.inWords() + ".").stream(),
                        summary.groupsOf(name).stream().map(group -> group.inWords() + "."),
                        warningOf(draft.disputed()).stream(),
                        view.remarksOn(submission, summary).stream())
                .flatMap(paragraphs -> paragraphs)
                .map(Escaper::of)
                .toList();
    }

    private void spoolStudent() throws IOException {
        if (student != null) {
            PageData.Contents contents = pageData.contents();
            Path data = spool.resolve(drafts.size() + ".json");
            AtomicFile.write(data, contents.data().get().text().getBytes(UTF_8));
            drafts.put(
                    student,
                    new Draft(contents.readFrom(() -> new ScriptJson(Files.readString(data))), List.copyOf(disputed)));
            pageData = PageData.list(this::detailOf);
            disputed.clear();
        }
    }

    private FailureDetail detailOf(Result result) {
        return FailureDetail.withRerun(result, commands);
    }

    private ResultsPage page(GradedSubmission submission, Summary summary, Replays replays) {
        VerdictCounts counts = summary.countsOf(submission);
        Student student = submission.student();
        String title = "Feedback for " + student.name();
        boolean waits = summary.whyNoScore(submission).isPresent();
        ResultsPage page = (waits
                        ? new ResultsPage(title, "Not graded yet", "faint")
                        : new ResultsPage(title, Summary.describeCounts(counts, "case"), counts.failed() == 0))
                .with(
                        "circumstances",
                        summary.scoreOf(submission)
                                .map(score -> inWords(score, counts))
                                .orElse(""))
                .withPoints(summary, student.name())
                .with("browsable", !waits || counts.scored() > 0)
                .with("owner", FeedbackFolder.markOf(student))
                .with("provenance", Escaper.of(provenance(submission, summary)))
                .with("advice", waits ? List.of(NO_SCORE_YET) : List.of())
                .diagnosed(Diagnosis.of(view.findingsOf(submission), summary.remarkOnRightGames(submission)))
                .withRerun(commands.sharedBy(submission));
        Result shrunk = submission.shrunk();
        return shrunk == null ? page : page.withShrunk(shrunk.verdict(), detailOf(shrunk), replays);
    }

    private static Optional<String> warningOf(List<String> disputed) {
        return disputed.isEmpty()
                ? Optional.empty()
                : Optional.of("The key may be wrong: the referee disagrees with the expected answer of "
                        + Messages.count(disputed.size(), "failed case") + " (" + Messages.list(disputed, MOST_DISPUTED)
                        + "). Your program was judged by the key, so a different answer there may be no fault of yours."
                        + " Ask your teacher to look.");
    }

    private String provenance(GradedSubmission submission, Summary summary) {
        String choice = submission.choice();
        List<String> files = submission.files();
        return "Made on " + TIME.format(ZonedDateTime.now(ZoneId.systemDefault()))
                + (files.isEmpty() ? "" : " from " + Messages.list(files, MOST_FILES)) + "."
                + summary.sandbox().map(name -> " Sandbox: " + name + ".").orElse("")
                + (choice.isEmpty() ? "" : " The grader " + choice + ".")
                + view.remarkOnFindings(submission).map(remark -> " " + remark).orElse("");
    }

    private static String inWords(Score score, VerdictCounts counts) {
        String share = counts.scored() == counts.total()
                ? ""
                : " of the " + counts.scored() + " that count; the rest are no fault of the program";
        return "(score " + score.percent() + "%" + share + ")";
    }
}
