package battleship.program.download;

import battleship.io.error.UserException;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brightspace: {@code 271836-442356 - Ann Adams - Oct 5, 2026 926 PM}, as a folder or in front of a file's name. There is
 * one for each upload, and an upload may add to the earlier ones or replace them.
 */
final class BrightspaceLayout implements Layout {
    private static final Pattern NAME = Pattern.compile(
            "(?<id>\\d+)-\\d+ - (?<name>.+?) ?- (?<time>(?=(?:(?! - ).)*\\d{4}\\D+\\d)(?:(?! - ).)+)(?: - (?<file>.+))?");

    @Override
    public List<Submission> take(List<Path> entries) throws UserException {
        List<Submission> submissions = new ArrayList<>();
        for (List<Entry> own : Layout.takeMatching(entries, NAME, name -> name.group("id"))) {
            List<Upload> uploads = new ArrayList<>();
            for (Entry entry : own) {
                String file = Objects.requireNonNullElse(
                        entry.name().group("file"), entry.name().group());
                uploads.add(Upload.of(entry.path(), file).inOrder(own.size() == 1 ? 0 : minuteOf(entry.name())));
            }
            Matcher first = own.get(0).name();
            submissions.add(
                    Submission.of(Student.on(Platform.BRIGHTSPACE, first.group("name"), first.group("id")), uploads));
        }
        return submissions;
    }

    /** The name of a file in the download, without the file's own. */
    static String uploadOf(Path file) {
        Matcher name = NAME.matcher(Layout.nameOf(file));
        return name.matches() ? name.group().substring(0, name.end("time")) : Layout.nameOf(file);
    }

    private static long minuteOf(Matcher name) throws UserException {
        return UploadTime.minuteOf(name.group("time"))
                .orElseThrow(
                        () -> new UserException(name.group() + ": cannot read the time, so cannot tell which upload"
                                + " is the last; download again with Brightspace set to English"));
    }
}
