package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.file.AtomicFile;
import battleship.io.file.TempFiles;
import battleship.io.file.WriteFailures;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.Report;
import battleship.report.StudentView;
import battleship.report.Summary;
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
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A page for each student, made from their own results alone. Diagnoses come last, so each student's data waits in a
 * temporary file, and the heap holds one student's at a time.
 */
public final class FeedbackPages implements Report {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd 'at' HH:mm z", Locale.ROOT);
    private static final int MOST_FILES = 50;
    private static final int MOST_DISPUTED = 5;

    /** A student's results, with the names of the cases that they failed on a disputed key. */
    private record Draft(PageData.Contents contents, List<String> disputed) {}

    private final FeedbackFolder folder;
    private final RerunCommands commands;
    private final StudentView view;
    private final Path spool;
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final List<String> disputed = new ArrayList<>();
    private PageData pageData = PageData.list(this::detailOf);
    private @Nullable String student;
    private int secretCases;
    private final AtomicInteger written = new AtomicInteger();

    /** Makes the folder and tries a file in it, so that a bad path costs no grading. */
    public FeedbackPages(FeedbackFolder folder, RerunCommands commands, StudentView view) throws IOException {
        this.view = view;
        this.folder = folder;
        this.commands = commands;
        this.spool = TempFiles.folder();
        AtomicFile.probe(folder.path());
    }

    @Override
    public void add(Result result) throws IOException {
        if (!result.author().equals(student)) {
            spoolStudent();
            student = result.author();
            secretCases = 0;
        }
        secretCases += view.isSecret(result) ? 1 : 0;
        Result shown = view.of(result, secretCases);
        pageData.add(shown);
        if (FailureDetail.isDisputed(shown)) {
            disputed.add(shown.name());
        }
    }

    /** A page that cannot be written costs nobody else theirs. */
    @Override
    public void finish(Summary summary) throws IOException {
        spoolStudent();
        Replays replays = new Replays();
        WriteFailures failures = new WriteFailures();
        for (Map.Entry<String, Draft> draft : drafts.entrySet()) {
            GradedSubmission submission = summary.submission(draft.getKey());
            failures.attempt(() -> {
                try (AtomicFile file = AtomicFile.create(folder.pageOf(submission.student()))) {
                    file.finish(out -> page(submission, summary, replays)
                            .warnOf(warningOf(draft.getValue().disputed()))
                            .write(draft.getValue().contents(), replays, out));
                    written.incrementAndGet();
                }
            });
        }
        failures.throwIfAny();
    }

    /** How many pages have been written. Any thread may ask. */
    public int written() {
        return written.get();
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
        ResultsPage page = new ResultsPage(
                        "Feedback for " + student.name(), Summary.describeCounts(counts, "case"), counts.failed() == 0)
                .with(
                        "circumstances",
                        summary.scoreOf(submission)
                                .map(score -> inWords(score, counts))
                                .orElse(""))
                .withPoints(summary, student.name())
                .with("browsable", true)
                .with("owner", FeedbackFolder.markOf(student))
                .with("provenance", Escaper.of(provenance(submission, summary)))
                .warnOf(view.whyNoScore(submission, summary))
                .diagnosed(Diagnosis.of(view.findingsOf(submission), summary.gamesRight(submission)))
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
