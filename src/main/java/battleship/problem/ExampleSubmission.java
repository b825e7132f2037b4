package battleship.problem;

import battleship.score.GroupScore;
import battleship.score.Score;
import battleship.submission.Student;
import battleship.submission.Submission;
import battleship.submission.Upload;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of a Kattis package's own programs.
 *
 * @param name its path below the submissions folder, such as {@code accepted/ann.py}
 * @param isPython2 its first line says so, which makes it another language for a judge
 */
public record ExampleSubmission(String name, Path path, List<Expectation> expectations, boolean isPython2) {
    public Submission asSubmission() {
        String fileName = name.replace('/', '-');
        return new Submission(
                Student.ofFile(fileName, fileName).renamed(name, fileName), path.toString(), List.of(Upload.of(path)));
    }

    /** The first way in which these results are not as expected. The {@code verdicts} are Kattis's, by case below the data folder. */
    public Optional<String> complaint(Map<String, String> verdicts, Optional<Score> points, List<GroupScore> groups) {
        return expectations.stream()
                .flatMap(one -> one.complaint(verdicts, points, groups).stream())
                .findFirst();
    }
}
