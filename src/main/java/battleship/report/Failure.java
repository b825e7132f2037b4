package battleship.report;

import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.io.message.Escaper;
import battleship.io.message.Share;
import battleship.suite.checker.Difference;
import java.util.List;

/**
 * Why a case failed, in words without control characters. The console, the report files and the pages only lay it out.
 *
 * @param credit a sentence on what it earns all the same; mostly empty
 * @param log the compiler's message, or the end of stderr
 * @param difference empty unless an output was compared
 */
public record Failure(String message, String credit, List<String> log, List<DiffView.Row> difference) {
    public static Failure of(Result result) {
        Judgement judgement = result.judgement();
        Difference difference = judgement.difference();
        return new Failure(
                Escaper.of(judgement.message()),
                result.hasPartialCredit()
                        ? "Every outcome is right, so it earns " + Share.inPercent(result.credit()) + " of the case."
                        : "",
                judgement
                        .log()
                        .lines()
                        .map(line -> Escaper.of(line.replace('\t', ' ')))
                        .toList(),
                difference == null ? List.of() : DiffView.rows(difference, labelFor(result)));
    }

    /** What stands beside the output that was judged. */
    private static String labelFor(Result result) {
        return result.isReferees() ? "referee" : "actual";
    }
}
