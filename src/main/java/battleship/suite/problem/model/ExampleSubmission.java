package battleship.suite.problem.model;

import battleship.program.submission.EntryPoint;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import battleship.suite.score.GroupScore;
import battleship.suite.score.Score;
import battleship.suite.testcase.InputFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One of a Kattis package's own programs.
 *
 * @param name its path below the submissions folder, such as {@code accepted/ann.py}
 * @param uploads its file or folder, and the files that links in that folder lead to
 * @param timedCases globs for the cases on which it sets a lower bound for the time limit
 */
public record ExampleSubmission(
        String name,
        List<Upload> uploads,
        EntryPoint entryPoint,
        List<Expectation> expectations,
        List<String> timedCases) {
    public static Map<String, EntryPoint> entryPoints(List<ExampleSubmission> examples) {
        return examples.stream()
                .collect(Collectors.toMap(one -> one.asSubmission().name(), one -> one.entryPoint, (one, same) -> one));
    }

    public Submission asSubmission() {
        String fileName = name.replace('/', '-');
        return new Submission(
                Student.ofFile(fileName, fileName).renamed(name, fileName),
                uploads.get(0).path().toString(),
                uploads);
    }

    /** Takes a case of a suite that begins at the data folder. */
    public boolean isTimedOn(InputFile input) {
        return timedCases.stream().anyMatch(glob -> Expectation.matches(glob, input.relativeStem()));
    }

    /** The first way in which these results are not as expected. The {@code verdicts} are Kattis's, by case below the data folder. */
    public Optional<String> complaint(Map<String, String> verdicts, Optional<Score> points, List<GroupScore> groups) {
        return expectations.stream()
                .flatMap(one -> one.complaint(verdicts, points, groups).stream())
                .findFirst();
    }
}
