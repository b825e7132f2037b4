package battleship.report.console;

import battleship.grade.diagnosis.finding.Finding;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.util.List;
import java.util.Optional;

/** A program's findings on the screen. */
final class FindingsText {
    private static final int WIDTH = 110;
    private static final String INDENT = " ".repeat(9);

    private FindingsText() {}

    /** Prints nothing if there are none. The {@code remark} says how the game went beneath them. */
    static void print(Console console, String heading, List<Finding> findings, Optional<String> remark) {
        if (findings.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, Escaper.of(heading));
        for (Finding finding : findings) {
            printOne(console, finding.kind().label(), finding.text(), finding.board());
        }
        console.printLine(remark.map(text -> text + "\n").orElse(""));
    }

    /** The lines {@code below} it are safe already. */
    static void printOne(Console console, String kind, String text, List<String> below) {
        console.printLine(console.paint(Colour.YELLOW, "%-8s".formatted(kind)) + " "
                + String.join("\n" + INDENT, Messages.wrapped(text, WIDTH)));
        below.forEach(line -> console.printLine((INDENT + line).stripTrailing()));
    }
}
