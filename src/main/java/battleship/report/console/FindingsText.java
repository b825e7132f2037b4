package battleship.report.console;

import battleship.diagnosis.Finding;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.judge.GradedSubmission;
import battleship.report.Summary;
import java.io.IOException;
import java.util.List;

/** A program's findings on the screen, one to a line. */
final class FindingsText {
    private FindingsText() {}

    /** Prints nothing if there are none. */
    static void print(Console console, String heading, List<Finding> findings) throws IOException {
        if (findings.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, Escaper.of(heading));
        for (Finding finding : findings) {
            console.printLine(
                    console.paint(Colour.YELLOW, "%-8s".formatted(finding.kind().label())) + " " + finding.text());
        }
        console.printLine("");
    }

    /** Under a heading that says so if more of its games are right than its cases. */
    static void print(Console console, String heading, GradedSubmission submission, Summary summary)
            throws IOException {
        print(
                console,
                heading
                        + summary.gamesRight(submission)
                                .map(right -> " (" + right + ")")
                                .orElse(""),
                submission.findings());
    }
}
