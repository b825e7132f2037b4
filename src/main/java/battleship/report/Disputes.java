package battleship.report;

import battleship.cases.ExpectedFile;
import battleship.judge.Result;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The expected files that disagree with the referee, said once, where the eye ends up: just above the summary. */
public final class Disputes {

    private static final int MOST_NAMED = 5;

    private final Set<String> files = new LinkedHashSet<>();

    public void add(Result result) {
        Result.Attempt attempt = result.attempt();
        ExpectedFile key = result.expected();
        if (attempt != null && attempt.keyDisputed() && key != null) {
            files.add(key.shown());
        }
    }

    /** The warning as one sentence. */
    public Optional<String> warning() {
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of("The key may be wrong: the referee disagrees with "
                        + Words.count(files.size(), "expected file") + " ("
                        + String.join(", ", files.stream().limit(MOST_NAMED).toList())
                        + (files.size() > MOST_NAMED ? ", ..." : "") + "). Programs were judged by the key.");
    }

    void print(Page page) throws IOException {
        if (files.isEmpty()) {
            return;
        }
        page.line(page.paint(
                Colour.YELLOW,
                "WARNING: the key may be wrong. The referee disagrees with "
                        + Words.count(files.size(), "expected file") + ":"));
        for (String file : files.stream().limit(MOST_NAMED).toList()) {
            page.line("    " + Visible.of(file));
        }
        page.line("Programs were judged by the key. To see the differences, grade these tests without a program.\n");
    }
}
