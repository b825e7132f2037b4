package battleship.program.download;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moodle: {@code Ann Adams_123401_assignsubmission_file_}, as a folder or in front of a file's name. A team's name and number
 * may stand in place of a participant's, and the team of those who are in none has no number.
 */
final class MoodleLayout implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?<student>(?<name>.*?)(?:_(?<id>\\d+))?)_{1,2}assignsubmission_[a-z0-9]+_?(?<file>.*)");

    @Override
    public List<Submission> take(List<Path> entries) {
        return Layout.takeMatching(entries, NAME, name -> name.group("student")).stream()
                .map(MoodleLayout::submission)
                .toList();
    }

    private static Submission submission(List<Entry> own) {
        Matcher first = own.get(0).name();
        return Submission.of(
                Student.on(
                        Platform.MOODLE,
                        first.group(first.group("name").isBlank() ? "student" : "name"),
                        first.group("id")),
                own.stream()
                        .map(entry -> Upload.of(entry.path(), fileName(entry.name())))
                        .toList());
    }

    private static String fileName(Matcher name) {
        return name.group("file").matches("(\\..*)?") ? name.group() : name.group("file");
    }
}
