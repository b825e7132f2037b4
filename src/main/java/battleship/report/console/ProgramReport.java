package battleship.report.console;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import java.util.ArrayList;
import java.util.List;

/** For one program: its first failures in full, the next few by name, and a summary. */
public final class ProgramReport implements Report {

    private static final int USUALLY_IN_FULL = 3;
    private static final int BY_NAME = 10;

    private final Console console;
    private final long inFull;
    private final List<String> named = new ArrayList<>();
    private long failures;
    private String skipped = "";

    /** A {@code verbose} one has every failure in full. */
    public ProgramReport(Console console, boolean verbose) {
        this.inFull = verbose ? Integer.MAX_VALUE : USUALLY_IN_FULL;
        this.console = console;
    }

    @Override
    public void add(Result result) {
        Verdict verdict = result.verdict();
        if (verdict == Verdict.SKIPPED) {
            skipped = result.judgement().message();
        } else if (verdict == Verdict.CE || verdict == Verdict.REVIEW) {
            if (failures == 0) {
                FailureText.print(console, result.author(), result);
                failures++;
            }
        } else if (verdict != Verdict.AC && verdict != Verdict.BAD_INPUT && verdict != Verdict.UNJUDGED) {
            if (++failures <= inFull) {
                FailureText.print(console, result.name(), result);
            } else if (named.size() < BY_NAME) {
                named.add(verdict + " " + Escaper.of(result.name()));
            }
        }
    }

    @Override
    public void finish(Summary summary) {
        if (failures > inFull) {
            console.printLine(Messages.count(failures - inFull, "more failure") + ": " + String.join(", ", named)
                    + (failures > inFull + BY_NAME ? ", ...\n" : "\n"));
        }
        if (!skipped.isEmpty()) {
            console.printLine((summary.hasPoints() ? "Some cases were " : "The rest were ") + skipped + ".\n");
        }
        for (GradedSubmission submission : summary.submissions()) {
            if (!submission.choice().isEmpty()) {
                console.printLine(Escaper.of(submission.student().name() + ": " + submission.choice()) + "\n");
            }
            FindingsText.print(console, "What is wrong", submission.findings(), summary.remarkOnRightGames(submission));
            String name = submission.student().name();
            summary.pointsOf(name).ifPresent(points -> {
                console.printLine(Colour.BOLD, "Score: " + points.inWords());
                summary.groupsOf(name).forEach(group -> console.printLine(Escaper.of(group.inWords())));
                console.printLine("");
            });
            if (submission.findings().isEmpty()) {
                summary.howScored(submission).ifPresent(how -> console.printLine(how + "\n"));
            }
            if (summary.countsOf(submission).worst().withholdsScore()) {
                console.printLine(Colour.YELLOW, "There is no score, since not every case could be judged.\n");
            }
        }
        SummaryText.print(console, summary, "case");
    }
}
