package battleship.report.console;

import battleship.grade.verdict.VerdictCounts;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.Summary;
import battleship.suite.problem.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts that every grading on the screen ends with. */
final class SummaryText {
    /** Each case of a package may have arguments of its own. */
    private static final int MOST_OF_A_KIND = 5;

    private SummaryText() {}

    /** Prints the disputed keys, the settings and the counts, with {@code noun} for "case". */
    static void print(Console console, Summary summary, String noun) {
        summary.disputed().print(console);
        Map<String, List<String>> settings = new LinkedHashMap<>();
        for (Origin origin : summary.origins()) {
            settings.computeIfAbsent(origin.setting(), first -> new ArrayList<>())
                    .add(origin.value() + " (" + origin.source() + ")");
        }
        int width = settings.keySet().stream().mapToInt(String::length).max().orElse(1);
        section(
                console,
                "Settings",
                settings.entrySet().stream()
                        .map(kind -> kind.getKey()
                                + " ".repeat(width + 2 - kind.getKey().length())
                                + Messages.list(kind.getValue(), MOST_OF_A_KIND)));
        VerdictCounts counts = summary.counts();
        console.printLine(
                console.paint(counts.failed() == 0 ? Colour.GREEN : Colour.RED, Summary.describeCounts(counts, noun))
                        + " " + summary.circumstances());
    }

    /** Prints nothing if there are no lines. They may hold anything that a user wrote. */
    static void section(Console console, String heading, Stream<String> lines) {
        String text = lines.map(line -> Escaper.of(line) + "\n").collect(Collectors.joining());
        if (!text.isEmpty()) {
            console.printLine(Colour.BOLD, heading);
            console.printLine(text);
        }
    }
}
