package battleship.judge;

import battleship.format.Mistake;
import battleship.submission.Student;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a submission beside its results.
 *
 * @param files as they were handed in
 * @param language null for a command, and where there was no program to run
 * @param entry the file that ran; null when the language is
 * @param choice which program ran and why; empty if there was only one
 * @param review why a person must look at it; empty if it was judged
 */
public record GradedSubmission(
        Student student,
        List<String> files,
        @Nullable String language,
        @Nullable String entry,
        String choice,
        String review,
        @Nullable Mistake diagnosis) {

    GradedSubmission with(Mistake mistake) {
        return new GradedSubmission(student, files, language, entry, choice, review, mistake);
    }
}
