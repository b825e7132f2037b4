package battleship.report.html;

import battleship.diagnosis.Finding;
import battleship.io.Messages;
import battleship.judge.GradedSubmission;
import battleship.judge.VerdictCounts;
import battleship.report.Summary;
import java.util.List;

/**
 * What a page says of a program as a whole.
 *
 * @param rightGames a sentence on the cases whose every outcome is right; empty unless they are more than passed
 */
public record Diagnosis(List<Item> findings, String rightGames) {
    public record Item(String kind, Prose text) {}

    static Diagnosis of(List<Finding> findings) {
        return new Diagnosis(items(findings), "");
    }

    static Diagnosis of(GradedSubmission submission, Summary summary) {
        VerdictCounts counts = summary.countsOf(submission);
        long games = summary.gamesPassedBy(submission.student().name());
        return new Diagnosis(
                items(submission.findings()),
                games > counts.passed()
                        ? "Every outcome is right in " + Messages.number(games) + " of "
                                + Messages.count(counts.scored(), "case") + "."
                        : "");
    }

    boolean saysAnything() {
        return !findings.isEmpty() || !rightGames.isEmpty();
    }

    private static List<Item> items(List<Finding> findings) {
        return findings.stream()
                .map(finding -> new Item(finding.kind().label(), Prose.of(finding.text())))
                .toList();
    }
}
