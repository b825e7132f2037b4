package battleship.report.html;

import battleship.grade.result.GradedSubmission;
import battleship.io.message.Escaper;
import battleship.report.Summary;
import battleship.suite.score.GroupScore;
import battleship.suite.score.Score;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a class's page says of one student, beside their verdicts.
 *
 * @param score in percent; null if they have none
 * @param notes sentences on their points, on the program that was chosen, and on why they have no score
 */
record StudentDetail(
        @Nullable Double score,
        boolean late,
        List<String> notes,
        @Nullable Diagnosis diagnosis,
        List<SourceTexts.FileJson> files) {

    static StudentDetail of(GradedSubmission submission, Summary summary, SourceTexts sources) {
        String name = submission.student().name();
        Diagnosis diagnosis = Diagnosis.of(submission, summary);
        return new StudentDetail(
                summary.scoreOf(name).map(Score::percent).orElse(null),
                Objects.equals(submission.student().late(), true),
                Stream.of(
                                summary
                                        .whyNoScore(submission)
                                        .map(reason -> "No score until you have looked: " + reason)
                                        .stream(),
                                summary.pointsOf(name).map(Score::inWords).stream(),
                                summary.groupsOf(name).stream().map(GroupScore::inWords),
                                Stream.of("The grader " + submission.choice())
                                        .filter(text -> !submission.choice().isEmpty()))
                        .flatMap(notes -> notes)
                        .map(note -> Escaper.of(note) + ".")
                        .toList(),
                diagnosis.saysAnything() ? diagnosis : null,
                sources.of(submission));
    }
}
