package battleship.report.console;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.ClassStatistics;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.score.Score;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** For a class: a table of scores and the faults that students share. A verbose one begins with each student's first failure and findings. */
public final class ClassReport implements Report {
    private static final int LONGEST_FAULT = 50;
    private static final int MOST_NAMED = 6;

    private final Console console;
    private final boolean verbose;
    private final Set<String> shown = new HashSet<>();

    public ClassReport(Console console, boolean verbose) {
        this.console = console;
        this.verbose = verbose;
    }

    @Override
    public void add(Result result) {
        Verdict verdict = result.verdict();
        if (verbose
                && (ClassStatistics.ranAndFailed(verdict) || verdict == Verdict.CE || verdict == Verdict.JE)
                && shown.add(result.author())) {
            FailureText.print(console, result.author() + (verdict == Verdict.CE ? "" : " on " + result.name()), result);
        }
    }

    @Override
    public void finish(Summary summary) {
        List<GradedSubmission> withChoice = summary.submissions().stream()
                .filter(one -> !one.choice().isEmpty())
                .toList();
        if (verbose) {
            for (GradedSubmission one : summary.submissions()) {
                FindingsText.print(console, one.student().name(), one.findings(), summary.remarkOnRightGames(one));
            }
            SummaryText.section(
                    console,
                    "Programs chosen",
                    withChoice.stream().map(one -> one.student().name() + ": " + one.choice()));
        }
        printScores(summary);
        if (verbose) {
            SummaryText.section(
                    console,
                    "Most often failed",
                    summary.statistics().hardestCases().stream()
                            .map(hard -> hard.name() + ": " + Messages.count(hard.students(), "student")));
        }
        SummaryText.section(
                console,
                "Faults, the commonest first",
                ClassStatistics.sharedFaults(summary).stream()
                        .map(fault -> Messages.count(fault.students().size(), "student") + ": the program "
                                + fault.summary() + " (" + named(fault.students()) + ")"));
        List<String> remarks = new ArrayList<>(summary.advice());
        if (!summary.failingWithoutFinding().isEmpty()) {
            remarks.add("Failing students with no finding: "
                    + summary.failingWithoutFinding().size() + " (" + named(summary.failingWithoutFinding()) + ")");
        }
        if (!verbose && !withChoice.isEmpty()) {
            remarks.add("One of several programs was chosen for "
                    + named(withChoice.stream().map(one -> one.student().name()).toList()) + ".");
        }
        if (!verbose && (summary.counts().scored() > summary.counts().passed() || !withChoice.isEmpty())) {
            remarks.add("--verbose shows each student's "
                    + (withChoice.isEmpty()
                            ? "first failure and findings."
                            : "first failure, findings and choice of program."));
        }
        if (!remarks.isEmpty()) {
            remarks.forEach(remark -> console.printLine(Escaper.of(remark)));
            console.printLine("");
        }
        SummaryText.print(console, summary, "run");
    }

    private String named(List<String> students) {
        return Messages.list(students, verbose ? students.size() : MOST_NAMED);
    }

    private void printScores(Summary summary) {
        Table<GradedSubmission> table = new Table<>(summary.submissions());
        Predicate<GradedSubmission> waits = one -> summary.countsOf(one).worst().withholdsScore();
        table.text("Student", one -> Escaper.of(one.student().name()));
        table.numbers(
                "Passed",
                one -> waits.test(one)
                        ? "-"
                        : summary.countsOf(one).passed() + "/"
                                + summary.countsOf(one).scored());
        if (summary.givesPartialCredit()) {
            table.numbers(
                    "Partial",
                    one -> waits.test(one)
                            ? "-"
                            : Long.toString(summary.partialOf(one.student().name())));
        }
        table.numbers(
                "Score",
                one -> summary.scoreOf(one)
                        .map(score -> String.format(Locale.ROOT, "%.1f%%", score.percent()))
                        .orElse("-"));
        table.text(
                "Worst",
                one -> summary.countsOf(one).worst() + remarksOn(one, summary),
                one -> summary.countsOf(one).worst() == Verdict.AC ? Colour.GREEN : Colour.RED);
        table.numbers("Game right", one -> waits.test(one) ? "-" : Long.toString(summary.gamesPassedBy(one)));
        if (summary.hasPoints()) {
            table.numbers(
                    "Points",
                    one -> summary.pointsOf(one.student().name())
                            .map(Score::fraction)
                            .orElse("-"));
        }
        Function<GradedSubmission, String> firstFault = one -> ClassStatistics.faultsOf(one, summary).stream()
                .map(fault -> Escaper.shortened(fault.summary(), LONGEST_FAULT))
                .findFirst()
                .orElse("");
        if (!verbose && summary.submissions().stream().map(firstFault).anyMatch(fault -> !fault.isEmpty())) {
            table.text("First fault", firstFault);
        }
        table.print(console, one -> false);
    }

    private static String remarksOn(GradedSubmission student, Summary summary) {
        VerdictCounts counts = summary.countsOf(student);
        long unjudged = counts.total() - counts.scored();
        return (unjudged == 0 || counts.worst() == Verdict.REVIEW ? "" : " (" + unjudged + " not judged)")
                + (Objects.equals(student.student().late(), true) ? " (late)" : "");
    }
}
