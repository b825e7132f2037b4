package battleship.report;

import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.suite.problem.Origin;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The settings of a grading on the screen, each with the file or flag that it came from. */
final class OriginTable {
    /** Each case of a package may have arguments of its own. */
    private static final int MOST_OF_A_KIND = 5;

    private OriginTable() {}

    static void print(List<Origin> origins, Console console) throws IOException {
        if (origins.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, "Settings");
        var kinds = origins.stream()
                .collect(Collectors.groupingBy(Origin::setting, LinkedHashMap::new, Collectors.toList()));
        for (var kind : kinds.entrySet()) {
            List<String> values = kind.getValue().stream()
                    .map(one -> one.value() + " (" + one.source() + ")")
                    .toList();
            console.printLine("%-12s  %s".formatted(kind.getKey(), Escaper.of(Messages.list(values, MOST_OF_A_KIND))));
        }
        console.printLine("");
    }
}
