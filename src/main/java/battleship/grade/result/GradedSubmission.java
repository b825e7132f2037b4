package battleship.grade.result;

import battleship.game.mistakes.Mistake;
import battleship.grade.diagnosis.finding.Finding;
import battleship.program.build.SourceFiles;
import battleship.program.submission.Student;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a submission beside its results.
 *
 * @param files as they were handed in
 * @param language null for a command, and where there was no program to run
 * @param entry the file that ran; null when the language is
 * @param label the same, with what tells the program from any other in that file
 * @param source our copy of the program, or of the likeliest one; null for a command, and where none was found
 * @param choice which program ran and why; empty if there was only one
 * @param review why a person must look at it; empty if it was judged
 * @param findings what is wrong with the program, the gravest first
 * @param forStudent the findings that may be shown where the secret cases may not
 * @param shrunk its result on a small case, made from no secret one, that shows its first fault in logic; only sought for feedback pages
 */
public record GradedSubmission(
        Student student,
        List<String> files,
        @Nullable String language,
        @Nullable String entry,
        String label,
        @Nullable SourceFiles source,
        String choice,
        String review,
        List<Finding> findings,
        List<Finding> forStudent,
        @Nullable Result shrunk) {

    public Optional<Mistake> mistake() {
        return Finding.firstMistakeIn(findings);
    }

    public GradedSubmission with(List<Finding> found, List<Finding> shown, @Nullable Result smallest) {
        return new GradedSubmission(
                student, files, language, entry, label, source, choice, review, found, shown, smallest);
    }
}
