package battleship.report;

import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.result.Result;
import battleship.io.message.Messages;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.score.Score;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a teacher of the flags that would change what their class loses points for. */
final class ScoringAdvice {
    /** Any share would do. */
    private static final double SOME_CREDIT = 0.5;

    private final Scoresheet withCredit;
    private final boolean isSettled;
    private final Set<String> withBadExit = new HashSet<>();

    ScoringAdvice(LimitsAndPoints limitsAndPoints) {
        this.withCredit = new Scoresheet(
                limitsAndPoints.points(), result -> result.failsOnlyInForm() ? SOME_CREDIT : result.credit());
        this.isSettled = limitsAndPoints.partialCredit().isSettled();
    }

    void add(Result result) {
        withCredit.add(result);
        if (result.failsOnlyInForm() && result.evidence().crash() != null) {
            withBadExit.add(result.author());
        }
    }

    void finish() {
        withCredit.finish();
    }

    /** Each is a few sentences. */
    List<String> on(Summary summary) {
        List<String> losing = summary.submissions().stream()
                .map(one -> one.student().name())
                .filter(name -> !isSettled
                        && summary.scoreOf(name)
                                .filter(score -> wouldRise(score, name))
                                .isPresent())
                .toList();
        long foreign = summary.submissions().stream()
                .filter(one -> one.findings().stream()
                        .anyMatch(finding ->
                                finding.claim() instanceof Claim.Miswritten slip && slip.slip() == Claim.Slip.LANGUAGE))
                .count();
        List<String> advice = new ArrayList<>();
        if (!losing.isEmpty()) {
            advice.add(Messages.count(losing.size(), "student") + (losing.size() == 1 ? " loses" : " lose")
                    + " points for wording alone"
                    + (losing.stream().anyMatch(withBadExit::contains) ? ", or for the exit after the last answer" : "")
                    + ". --partial-credit 70% gives that share of a case whose every outcome is right.");
        }
        if (foreign > 0) {
            advice.add(Messages.count(foreign, "student") + (foreign == 1 ? " answers" : " answer")
                    + " in another of the exercise's languages. --language any accepts each of them.");
        }
        return advice;
    }

    private boolean wouldRise(Score score, String name) {
        return withCredit
                .tallyOf(name)
                .filter(other -> other.score().points().compareTo(score.points()) > 0)
                .isPresent();
    }
}
