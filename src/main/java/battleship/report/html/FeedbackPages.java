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
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A page for each student, made from their own results alone. Diagnoses come last, so each student's data waits in a
 * scratch file, and the heap holds one student's at a time.
 */
public final class FeedbackPages implements Report {

    private record Draft(Path data, List<String> omissions) {}

    private final Path folder;
    private final Path scratch;
    private final Replays replays = new Replays();
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private PageData pageData = new PageData(false);
    private @Nullable String student;

    /** Makes the folder and tries a file in it, so that a bad path costs no grading. */
    public FeedbackPages(Path folder) throws UserException {
        this.folder = folder;
        this.scratch = TempFiles.folder();
        try {
            AtomicFile.create(pageOf("anyone", folder)).close();
        } catch (IOException e) {
            throw UserException.cannotWrite(folder, e);
        }
    }

    public static Path pageOf(String student, Path folder) {
        return folder.resolve(student + ".html");
    }

    @Override
    public void add(Result result) throws UserException {
        if (!result.author().equals(student)) {
            setAside();
            student = result.author();
        }
        pageData.add(result);
    }

    /** A page that cannot be written costs nobody else theirs. */
    @Override
    public void finish(Summary summary) throws UserException {
        setAside();
        UserException first = null;
        for (Map.Entry<String, Draft> draft : drafts.entrySet()) {
            Path page = pageOf(draft.getKey(), folder);
            try (AtomicFile file = AtomicFile.create(page)) {
                write(draft.getKey(), draft.getValue(), summary, file.stream());
                file.commit();
            } catch (IOException e) {
                first = first == null ? UserException.cannotWrite(page, e) : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void setAside() throws UserException {
        if (student != null) {
            PageData.Contents contents = pageData.contents(replays, Map.of());
            Path data = scratch.resolve(drafts.size() + ".json");
            AtomicFile.write(data, contents.data().text().getBytes(UTF_8));
            drafts.put(student, new Draft(data, contents.omissions()));
            pageData = new PageData(false);
        }
    }

    private static void write(String name, Draft draft, Summary summary, OutputStream out) throws IOException {
        VerdictCounts counts = Objects.requireNonNull(summary.bySubmission().get(name));
        new Heading("Feedback for " + name, Summary.describeCounts(counts, "case"), counts.failed() == 0)
                .with("circumstances", score(counts))
                .with("browsable", true)
                .diagnosed(Optional.ofNullable(summary.diagnoses().get(name)))
                .writePage(
                        new PageData.Contents(new ScriptJson.Text(Files.readString(draft.data())), draft.omissions()),
                        out);
    }

    private static String score(VerdictCounts counts) {
        String share = counts.scored() == counts.total()
                ? ""
                : " of the " + counts.scored() + " that count; the rest are no fault of the program";
        return counts.hasScore() ? "(score " + counts.percent() + "%" + share + ")" : "";
    }
}
