package battleship.report.console;

import battleship.diagnosis.Finding;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.judge.GradedSubmission;
import battleship.report.Summary;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A program's findings on the screen, one to a line. */
final class FindingsText {
    private FindingsText() {}

    static void print(Console console, String heading, GradedSubmission submission, Summary summary)
            throws IOException {
        print(console, heading, submission.findings(), summary.gamesRight(submission));
    }

    /** Prints nothing if there are none. The {@code remark} says how the game went beneath them. */
    static void print(Console console, String heading, List<Finding> findings, Optional<String> remark)
            throws IOException {
        if (findings.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, Escaper.of(heading));
        for (Finding finding : findings) {
            console.printLine(
                    console.paint(Colour.YELLOW, "%-8s".formatted(finding.kind().label())) + " " + finding.text());
        }
        console.printLine(remark.map(text -> text + "\n").orElse(""));
    }
}
