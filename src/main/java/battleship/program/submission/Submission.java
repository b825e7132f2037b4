package battleship.program.submission;

import battleship.io.file.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that one student handed in.
 *
 * @param origin where it came from, for messages
 */
public record Submission(Student student, String origin, List<Upload> uploads) {
    /** Extensions of two parts, as in {@code ann.tar.gz} and {@code ann.py.txt}. */
    private static final Pattern TWO_EXTENSIONS =
            Pattern.compile("(?i)(.+)\\.(tar\\.gz|(py|c|cc|cpp|java|js|rs|go)\\.txt)");

    /** A file, folder or archive that bears the student's name. */
    public static Submission at(Path path) {
        String fileName = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        Matcher twofold = TWO_EXTENSIONS.matcher(fileName);
        String stem = twofold.matches() ? twofold.group(1) : FileNames.stem(fileName);
        Student student = Student.ofFile(Files.isDirectory(path) ? fileName : stem, fileName);
        return new Submission(student, path.toString(), List.of(Upload.of(path)));
    }

    public static Submission of(Student student, List<Upload> uploads) {
        return new Submission(student, student.name(), uploads);
    }

    public String name() {
        return student.name();
    }
}
