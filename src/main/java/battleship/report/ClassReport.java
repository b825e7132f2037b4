package battleship.report;
import battleship.format.Mistake;
import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.io.ReportPrinter;
import battleship.judge.Result;
import battleship.judge.Verdict;
import battleship.judge.VerdictCounts;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;


/** For a class: each student's first failure, a table of scores, and the cases most often failed. */
public final class ClassReport implements Report {

    private final ReportPrinter page;
    private final DisputedAnswers disputes = new DisputedAnswers();
    private final Set<String> shown = new HashSet<>();
    private final ClassStatistics trends = new ClassStatistics();

    public ClassReport(Console screen) {
        this.page = new ReportPrinter(screen);
    }

    @Override
    public void add(Result result) throws IOException {
        disputes.add(result);
        Verdict verdict = result.verdict();
        trends.add(result);
        if ((ClassStatistics.ranAndFailed(verdict) || verdict == Verdict.CE || verdict == Verdict.JE)
                && shown.add(result.author())) {
            FailureText.print(page, result.author() + (verdict == Verdict.CE ? "" : " on " + result.name()), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        Map<String, VerdictCounts> students = summary.bySubmission();
        printScores(students);
        printHardestCases();
        printMistakes(summary.diagnoses());
        disputes.print(page);
        summary.print(page, "run");
    }

    private void printScores(Map<String, VerdictCounts> students) throws IOException {
        int width = students.keySet().stream()
                .mapToInt(name -> Escaper.of(name).length())
                .max()
                .orElse(0);
        String row = "%-" + Math.max(width, "Student".length()) + "s  %11s  %6s  %s";
        page.line(page.paint(Colour.BOLD, String.format(row, "Student", "Passed", "Score", "Worst")));
        for (Map.Entry<String, VerdictCounts> student : students.entrySet()) {
            VerdictCounts tally = student.getValue();
            long unjudged = tally.total() - tally.scored();
            page.line(String.format(
                    row,
                    Escaper.of(student.getKey()),
                    tally.passed() + "/" + tally.scored(),
                    tally.hasScore() ? String.format(Locale.ROOT, "%.1f%%", tally.percent()) : "-",
                    page.paint(
                                    tally.worst() == Verdict.AC ? Colour.GREEN : Colour.RED,
                                    tally.worst().name())
                            + (unjudged == 0 ? "" : " (" + unjudged + " not judged)")));
        }
        page.line("");
    }

    private void printHardestCases() throws IOException {
        List<ClassStatistics.HardCase> hardest = trends.hardestCases();
        if (hardest.isEmpty()) {
            return;
        }
        page.line(page.paint(Colour.BOLD, "Most often failed"));
        for (ClassStatistics.HardCase hard : hardest) {
            page.line(Escaper.of(hard.name()) + ": " + Messages.count(hard.students(), "student"));
        }
        page.line("");
    }

    private void printMistakes(Map<String, Mistake> diagnoses) throws IOException {
        if (diagnoses.isEmpty()) {
            return;
        }
        page.line(page.paint(Colour.BOLD, "Likely mistakes"));
        for (ClassStatistics.CommonMistake common : ClassStatistics.mistakes(diagnoses)) {
            page.line(Messages.count(common.students().size(), "student") + ": the program "
                    + common.mistake().sentence());
            page.line("    " + Escaper.of(String.join(", ", common.students())));
        }
        page.line("");
    }
}
