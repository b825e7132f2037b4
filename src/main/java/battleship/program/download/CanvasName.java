package battleship.program.download;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a name in Canvas's download: {@code adamsann_LATE_1001_50001_main-1.py} for an assignment, and
 * {@code adams_ann1001_question_7_50001_main.py} for a quiz.
 *
 * @param user the student's or team's name, which is empty if it is hidden or has no letters
 * @param late null for a quiz, whose names do not say
 * @param attachment the file's id, which is empty for a text entry or a link
 */
record CanvasName(
        Path path, String user, String id, @Nullable Boolean late, String attachment, String file) {
    private static final String UPLOAD = "(?:(?<attachment>\\d+)_(?<file>.+)|(?:text|link)\\.html)";
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?:(?=(?:LATE_)?anon_[A-Za-z0-9]{5}_)|(?<user>.*?)_)(?<late>(?i:LATE)_)?(?<id>\\d+|anon_[A-Za-z0-9]{5})_"
                    + UPLOAD);
    private static final Pattern QUIZ =
            Pattern.compile("(?<user>(?:(?!_\\d+_)[-\\w])*?)_?(?<id>\\d+)_question_\\d+_" + UPLOAD);
    private static final Pattern REST = Pattern.compile(UPLOAD);

    /** The reading in which the first number is the user's id. */
    static Optional<CanvasName> of(Path path) {
        String name = Layout.nameOf(path);
        Matcher quiz = QUIZ.matcher(name);
        if (quiz.matches()) {
            return Optional.of(of(path, quiz.group("user"), quiz.group("id"), null, quiz));
        }
        Matcher own = ASSIGNMENT.matcher(name);
        return own.matches()
                ? Optional.of(of(
                        path,
                        Objects.requireNonNullElse(own.group("user"), ""),
                        own.group("id"),
                        own.group("late") != null,
                        own))
                : Optional.empty();
    }

    private static CanvasName of(Path path, String user, String id, @Nullable Boolean late, Matcher upload) {
        return new CanvasName(
                path,
                user,
                id,
                late,
                Objects.requireNonNullElse(upload.group("attachment"), ""),
                Objects.requireNonNullElse(upload.group("file"), Layout.nameOf(path)));
    }

    /**
     * The name from which Canvas reads this user and attachment. It takes the first two parts that are numbers, and none if the last
     * part starts with "link". Mostly that is the name in the download.
     */
    String toReturn() {
        String name = Layout.nameOf(path);
        String safeUser = user.replaceAll("(?<![^_])(\\d+)(?![^_])", "n$1");
        String rest = name.substring(user.length());
        return safeUser + rest.replaceFirst("_(?=link[^_]*$)", "_-");
    }

    /** The reading in which the first number ends the user's name, as in {@code team_1_1001_50001_main.py}. */
    Optional<CanvasName> withNumberInName() {
        Matcher rest = REST.matcher(file);
        return Objects.equals(late, false) && !attachment.isEmpty() && id.matches("\\d+") && rest.matches()
                ? Optional.of(of(path, user + "_" + id, attachment, false, rest))
                : Optional.empty();
    }
}
