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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** For a class: each student's first failure, the programs chosen, a table of scores, and the cases most often failed. */
public final class ClassReport implements Report {

    private final Console console;
    private final Set<String> shown = new HashSet<>();

    public ClassReport(Console console) {
        this.console = console;
    }

    @Override
    public void add(Result result) {
        Verdict verdict = result.verdict();
        if ((ClassStatistics.ranAndFailed(verdict) || verdict == Verdict.CE || verdict == Verdict.JE)
                && shown.add(result.author())) {
            FailureText.print(console, result.author() + (verdict == Verdict.CE ? "" : " on " + result.name()), result);
        }
    }

    @Override
    public void finish(Summary summary) {
        for (GradedSubmission submission : summary.submissions()) {
            FindingsText.print(
                    console, submission.student().name(), submission.findings(), summary.gamesRight(submission));
        }
        SummaryText.section(
                console,
                "Programs chosen",
                summary.submissions().stream()
                        .filter(one -> !one.choice().isEmpty())
                        .map(one -> one.student().name() + ": " + one.choice()));
        printScores(summary);
        SummaryText.section(
                console,
                "Most often failed",
                summary.statistics().hardestCases().stream()
                        .map(hard -> hard.name() + ": " + Messages.count(hard.students(), "student")));
        SummaryText.section(
                console,
                "Likely mistakes",
                ClassStatistics.mistakes(summary.submissions()).stream().flatMap(ClassReport::linesOn));
        printUnexplained(summary);
        SummaryText.print(console, summary, "run");
    }

    private void printScores(Summary summary) {
        List<GradedSubmission> students = summary.submissions();
        String row = "%-"
                + widest(
                        "Student",
                        students.stream().map(one -> Escaper.of(one.student().name()))) + "s  %11s  %6s  %s  %s";
        int worstWidth = widest(
                "Worst", students.stream().map(one -> summary.countsOf(one).worst() + remarksOn(one, summary)));
        console.printLine(
                Colour.BOLD,
                String.format(
                                row,
                                "Student",
                                "Passed",
                                "Score",
                                "Worst" + " ".repeat(worstWidth - "Worst".length()),
                                "Game right")
                        + pointsColumn("Points", summary));
        for (GradedSubmission student : students) {
            VerdictCounts counts = summary.countsOf(student);
            String name = student.student().name();
            String worst = counts.worst().name();
            String remarks = remarksOn(student, summary);
            boolean waits = counts.worst().withholdsScore();
            console.printLine(String.format(
                            row,
                            Escaper.of(name),
                            waits ? "-" : counts.passed() + "/" + counts.scored(),
                            summary.scoreOf(name)
                                    .map(score -> String.format(Locale.ROOT, "%.1f%%", score.percent()))
                                    .orElse("-"),
                            console.paint(counts.worst() == Verdict.AC ? Colour.GREEN : Colour.RED, worst)
                                    + remarks
                                    + " ".repeat(worstWidth - worst.length() - remarks.length()),
                            "%10s".formatted(waits ? "-" : Long.toString(summary.gamesPassedBy(student))))
                    + pointsColumn(summary.pointsOf(name).map(Score::fraction).orElse("-"), summary));
        }
        console.printLine("");
    }

    private static String pointsColumn(String cell, Summary summary) {
        return summary.hasPoints() ? "  %11s".formatted(cell) : "";
    }

    private static int widest(String heading, Stream<String> cells) {
        return Math.max(heading.length(), cells.mapToInt(String::length).max().orElse(0));
    }

    private static String remarksOn(GradedSubmission student, Summary summary) {
        VerdictCounts counts = summary.countsOf(student);
        long unjudged = counts.total() - counts.scored();
        return (unjudged == 0 || counts.worst() == Verdict.REVIEW ? "" : " (" + unjudged + " not judged)")
                + (Objects.equals(student.student().late(), true) ? " (late)" : "");
    }

    private void printUnexplained(Summary summary) {
        List<String> names = summary.failingWithoutFinding();
        if (!names.isEmpty()
                || summary.submissions().stream()
                        .anyMatch(one -> !one.findings().isEmpty())) {
            console.printLine("Failing students with no finding: " + names.size()
                    + (names.isEmpty() ? "" : " (" + Escaper.of(String.join(", ", names)) + ")") + "\n");
        }
    }

    private static Stream<String> linesOn(ClassStatistics.CommonMistake common) {
        return Stream.of(
                Messages.count(common.students().size(), "student") + ": the program "
                        + common.mistake().sentence(),
                "    " + String.join(", ", common.students()));
    }
}
