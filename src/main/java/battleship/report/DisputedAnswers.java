package battleship.report;

import battleship.grade.result.Result;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.suite.testcase.AnswerFile;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The expected files that disagree with the referee, said once, where the eye ends up: just above the summary. */
public final class DisputedAnswers {

    private static final int MOST_NAMED = 5;
    private static final String IF_ANOTHER_GAME =
            "If the tests are for a variant of the game, describe it in an exercise.yaml beside them.";

    private final Set<String> files = new LinkedHashSet<>();

    void add(Result result) {

        AnswerFile answer = result.answerFile();
        if (result.isDisputed() && answer != null) {
            files.add(answer.shown());
        }
    }

    /** The warning as one sentence. */
    public Optional<String> warning() {
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of("The key may be wrong: the referee disagrees with "
                        + Messages.count(files.size(), "expected file") + " ("
                        + String.join(", ", files.stream().limit(MOST_NAMED).toList())
                        + (files.size() > MOST_NAMED ? ", ..." : "") + "). Programs were judged by the key. "
                        + IF_ANOTHER_GAME);
    }

    public void print(Console console) {
        if (files.isEmpty()) {
            return;
        }
        console.printLine(
                Colour.YELLOW,
                "WARNING: the key may be wrong. The referee disagrees with "
                        + Messages.count(files.size(), "expected file") + ":");
        for (String file : files.stream().limit(MOST_NAMED).toList()) {
            console.printLine("    " + Escaper.of(file));
        }
        console.printLine(
                "Programs were judged by the key. To see the differences, grade these tests without a program.");
        console.printLine(IF_ANOTHER_GAME + "\n");
    }
}
