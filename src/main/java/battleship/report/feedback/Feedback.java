package battleship.report.feedback;

import battleship.grade.result.GradedSubmission;
import battleship.program.submission.Student;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/**
 * All that one student gets back, in two forms.
 *
 * @param page writes a web page
 * @param text the score and the findings, as paragraphs that are safe to show
 */
public record Feedback(GradedSubmission submission, IOConsumer<OutputStream> page, List<String> text) {
    public Student student() {
        return submission.student();
    }
}
