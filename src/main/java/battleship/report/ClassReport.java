package battleship.report;

import battleship.format.Mistake;
import battleship.judge.Result;
import battleship.judge.Tally;
import battleship.judge.Verdict;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.terminal.Screen;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** For a class: each student's first failure, a table of scores, and the cases most often failed. */
public final class ClassReport implements Report {

    private final Page page;
    private final Disputes disputes = new Disputes();
    private final Set<String> shown = new HashSet<>();
    private final Trends trends = new Trends();

    public ClassReport(Screen screen) {
        this.page = new Page(screen);
    }

    @Override
    public void add(Result result) throws IOException {
        disputes.add(result);
        Verdict verdict = result.verdict();
        trends.add(result);
        if ((Trends.ranAndFailed(verdict) || verdict == Verdict.CE || verdict == Verdict.JE)
                && shown.add(result.author())) {
            Grounds.print(page, result.author() + (verdict == Verdict.CE ? "" : " on " + result.name()), result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        Map<String, Tally> students = summary.bySubmission();
        printScores(students);
        printHardestCases();
        printMistakes(summary.diagnoses());
        disputes.print(page);
        summary.print(page, "run");
    }

    private void printScores(Map<String, Tally> students) throws IOException {
        int width = students.keySet().stream()
                .mapToInt(name -> Visible.of(name).length())
                .max()
                .orElse(0);
        String row = "%-" + Math.max(width, "Student".length()) + "s  %11s  %6s  %s";
        page.line(page.paint(Colour.BOLD, String.format(row, "Student", "Passed", "Score", "Worst")));
        for (Map.Entry<String, Tally> student : students.entrySet()) {
            Tally tally = student.getValue();
            long unjudged = tally.total() - tally.scored();
            page.line(String.format(
                    row,
                    Visible.of(student.getKey()),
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
        List<Trends.HardCase> hardest = trends.hardestCases();
        if (hardest.isEmpty()) {
            return;
        }
        page.line(page.paint(Colour.BOLD, "Most often failed"));
        for (Trends.HardCase hard : hardest) {
            page.line(Visible.of(hard.name()) + ": " + Words.count(hard.students(), "student"));
        }
        page.line("");
    }

    private void printMistakes(Map<String, Mistake> diagnoses) throws IOException {
        if (diagnoses.isEmpty()) {
            return;
        }
        page.line(page.paint(Colour.BOLD, "Likely mistakes"));
        for (Trends.CommonMistake common : Trends.mistakes(diagnoses)) {
            page.line(Words.count(common.students().size(), "student") + ": the program "
                    + common.mistake().sentence());
            page.line("    " + Visible.of(String.join(", ", common.students())));
        }
        page.line("");
    }
}
