package battleship.report.console;

import battleship.grade.result.GradedSubmission;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.Report;
import battleship.report.Summary;
import java.util.List;
import java.util.stream.Collectors;

/** The end of a class's summary: the students who have no score until a person has looked. */
public record ReviewList(Console console) implements Report {
    private static final int MOST_FILES = 10;

    @Override
    public void finish(Summary summary) {
        List<GradedSubmission> waiting = summary.needingALook();
        if (waiting.isEmpty()) {
            return;
        }
        String verdicts = waiting.stream()
                .map(one -> summary.countsOf(one).worst())
                .distinct()
                .sorted()
                .map(Verdict::name)
                .collect(Collectors.joining(" or "));
        console.printLine("");
        console.printLine(
                Colour.YELLOW,
                Messages.count(waiting.size(), "student") + (waiting.size() == 1 ? " needs" : " need") + " a look ("
                        + verdicts + ", no score)");
        for (GradedSubmission one : waiting) {
            console.printLine(Escaper.of(
                    one.student().name() + ": " + summary.whyNoScore(one).orElseThrow()));
            if (!one.files().isEmpty()) {
                console.printLine("    files: " + Escaper.of(Messages.list(one.files(), MOST_FILES)));
            }
        }
    }
}
