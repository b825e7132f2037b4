package battleship.report.html;

import battleship.grade.diagnosis.evidence.SourceLine;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.GradedSubmission;
import battleship.report.Summary;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a page says of a program as a whole.
 *
 * @param rightGames a sentence on the cases whose every outcome is right; empty unless they are more than passed
 */
public record Diagnosis(List<Item> findings, String rightGames) {
    public record Item(
            String kind, Prose text, String board, @Nullable SourceLine place) {
        Item(Finding finding) {
            this(
                    finding.kind().label(),
                    Prose.of(finding.text()),
                    String.join("\n", finding.board()),
                    finding.place().orElse(null));
        }
    }

    static Diagnosis of(List<Finding> findings, Optional<String> rightGames) {
        return new Diagnosis(findings.stream().map(Item::new).toList(), rightGames.orElse(""));
    }

    static Diagnosis of(GradedSubmission submission, Summary summary) {
        return of(submission.findings(), summary.remarkOnRightGames(submission));
    }

    boolean saysAnything() {
        return !findings.isEmpty() || !rightGames.isEmpty();
    }
}
