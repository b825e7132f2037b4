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
import battleship.report.DisputedAnswers;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.score.Score;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** For a class: each student's first failure, the programs chosen, a table of scores, and the cases most often failed. */
public final class ClassReport implements Report {

    private final Console console;
    private final DisputedAnswers disputed = new DisputedAnswers();
    private final Set<String> shown = new HashSet<>();
    private final ClassStatistics statistics = new ClassStatistics();

    public ClassReport(Console console) {
        this.console = console;
    }

    @Override
    public void add(Result result) throws IOException {
        disputed.add(result);
        Verdict verdict = result.verdict();
        statistics.add(result);
        if ((ClassStatistics.ranAndFailed(verdict) || verdict == Verdict.CE || verdict == Verdict.JE)
                && shown.add(result.author())) {
            FailureText.print(console, result.author() + (verdict == Verdict.CE ? "" : " on " + result.name()), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        for (GradedSubmission submission : summary.submissions()) {
            FindingsText.print(console, submission.student().name(), submission, summary);
        }
        printChoices(summary.submissions());
        printScores(summary);
        printHardestCases();
        printMistakes(ClassStatistics.mistakes(summary.submissions()));
        printUnexplained(summary);
        disputed.print(console);
        summary.print(console, "run");
    }

    private void printChoices(List<GradedSubmission> submissions) throws IOException {
        List<String> choices = submissions.stream()
                .filter(one -> !one.choice().isEmpty())
                .map(one -> Escaper.of(one.student().name() + ": " + one.choice()))
                .toList();
        if (!choices.isEmpty()) {
            console.printLine(Colour.BOLD, "Programs chosen");
            console.printLine(String.join("\n", choices) + "\n");
        }
    }

    private void printScores(Summary summary) throws IOException {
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
                            "%10s".formatted(waits ? "-" : Long.toString(summary.gamesPassedBy(name))))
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

    private void printUnexplained(Summary summary) throws IOException {
        List<String> names = summary.failingWithoutFinding();
        if (!names.isEmpty()
                || summary.submissions().stream()
                        .anyMatch(one -> !one.findings().isEmpty())) {
            console.printLine("Failing students with no finding: " + names.size()
                    + (names.isEmpty() ? "" : " (" + Escaper.of(String.join(", ", names)) + ")") + "\n");
        }
    }

    private void printHardestCases() throws IOException {
        List<ClassStatistics.HardCase> hardest = statistics.hardestCases();
        if (hardest.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, "Most often failed");
        for (ClassStatistics.HardCase hard : hardest) {
            console.printLine(Escaper.of(hard.name()) + ": " + Messages.count(hard.students(), "student"));
        }
        console.printLine("");
    }

    private void printMistakes(List<ClassStatistics.CommonMistake> mistakes) throws IOException {
        if (mistakes.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, "Likely mistakes");
        for (ClassStatistics.CommonMistake common : mistakes) {
            console.printLine(Messages.count(common.students().size(), "student") + ": the program "
                    + common.mistake().sentence());
            console.printLine("    " + Escaper.of(String.join(", ", common.students())));
        }
        console.printLine("");
    }
}
