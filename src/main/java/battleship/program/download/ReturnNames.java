package battleship.program.download;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/** The names under which a course platform takes files back for their students. */
public final class ReturnNames {
    private static final String PAGE = "feedback.html";

    private ReturnNames() {}

    public static boolean takesAnArchive(Platform platform) {
        return Set.of(Platform.MOODLE, Platform.CANVAS, Platform.BRIGHTSPACE).contains(platform);
    }

    /**
     * Moodle splits a name at its underscores, takes the second part for the participant or team, and passes over a name that starts
     * with a dot or a tilde. Empty for the team of those who are in none.
     */
    public static Optional<String> forMoodle(Student student) {
        String name = student.fullName().replaceAll("^[.~]|[_/\\\\]", " ").strip();
        return Optional.ofNullable(student.id()).map(id -> name + "_" + id + "_assignsubmission_file_" + PAGE);
    }

    /** Brightspace wants the name of one of the student's own uploads, as a folder or in front of the file's. */
    public static String forBrightspace(Submission submission) {
        Path last = Collections.max(submission.uploads(), Comparator.comparingLong(Upload::order))
                .path();
        return Files.isDirectory(last)
                ? Layout.nameOf(last) + "/" + PAGE
                : BrightspaceLayout.uploadOf(last) + " - " + PAGE;
    }

    /** Canvas takes a file only in answer to one that was uploaded to an assignment, and shows it under that one's name. */
    public static Optional<String> forCanvas(Student student, Upload upload) {
        return CanvasName.of(upload.path())
                .flatMap(name -> name.id().equals(student.id()) ? Optional.of(name) : name.withNumberInName())
                .filter(name -> name.late() != null && !name.attachment().isEmpty())
                .map(CanvasName::toReturn);
    }
}
