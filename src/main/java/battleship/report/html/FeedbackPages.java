package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.AtomicFile;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.judge.Result;
import battleship.judge.VerdictCounts;
import battleship.report.Report;
import battleship.report.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A page for each student, made from their own results alone. Diagnoses come last, so each student's data waits in a
 * temporary file, and the heap holds one student's at a time.
 */
public final class FeedbackPages implements Report {
    private final Path folder;
    private final Path spool;
    private final Map<String, PageData.Contents> drafts = new LinkedHashMap<>();
    private PageData pageData = new PageData(false);
    private @Nullable String student;

    /** Makes the folder and tries a file in it, so that a bad path costs no grading. */
    public FeedbackPages(Path folder) throws UserException {
        this.folder = folder;
        this.spool = TempFiles.folder();
        AtomicFile.probe(folder);
    }

    public static Path pageOf(String student, Path folder) {
        return folder.resolve(student + ".html");
    }

    @Override
    public void add(Result result) throws IOException {
        if (!result.author().equals(student)) {
            spoolStudent();
            student = result.author();
        }
        pageData.add(result);
    }

    /** A page that cannot be written costs nobody else theirs. */
    @Override
    public void finish(Summary summary) throws IOException {
        spoolStudent();
        Replays replays = new Replays();
        UserException first = null;
        for (Map.Entry<String, PageData.Contents> draft : drafts.entrySet()) {
            try (AtomicFile file = AtomicFile.create(pageOf(draft.getKey(), folder))) {
                file.finish(out -> page(draft.getKey(), summary).write(draft.getValue(), replays, out));
            } catch (UserException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void spoolStudent() throws IOException {
        if (student != null) {
            PageData.Contents contents = pageData.contents(Map.of());
            Path data = spool.resolve(drafts.size() + ".json");
            AtomicFile.write(data, contents.data().get().text().getBytes(UTF_8));
            drafts.put(
                    student,
                    new PageData.Contents(
                            () -> new ScriptJson(Files.readString(data)), contents.segments(), contents.omissions()));
            pageData = new PageData(false);
        }
    }

    private static ResultsPage page(String name, Summary summary) {
        VerdictCounts counts = Objects.requireNonNull(summary.bySubmission().get(name));
        return new ResultsPage("Feedback for " + name, Summary.describeCounts(counts, "case"), counts.failed() == 0)
                .with("circumstances", score(counts))
                .with("browsable", true)
                .diagnosed(Optional.ofNullable(summary.diagnoses().get(name)));
    }

    private static String score(VerdictCounts counts) {
        String share = counts.scored() == counts.total()
                ? ""
                : " of the " + counts.scored() + " that count; the rest are no fault of the program";
        return counts.hasScore() ? "(score " + counts.percent() + "%" + share + ")" : "";
    }
}
