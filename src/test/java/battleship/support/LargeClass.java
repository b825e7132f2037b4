package battleship.support;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.duel.Duel;
import battleship.game.picture.Explanation;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.file.AtomicFile;
import battleship.program.process.Usage;
import battleship.program.submission.Student;
import battleship.report.Reports;
import battleship.report.file.FileReport;
import battleship.report.html.GradingPage;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Difference;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The results of 300 students on 100 cases, made without running a program. */
public final class LargeClass {

    private LargeClass() {}

    /** Writes the page. Every run fails in a way of its own, and each wrong line is {@code noise} characters long. */
    public static Path page(Tree tree, int noise, int moves) throws IOException {
        Random random = new Random(1);

        for (int i = 0; i < 100; i++) {
            tree.with("t/" + i + ".in", RandomCases.duel(random, 20, moves));
        }
        List<InputFile> cases = TestSuite.at(tree.root().resolve("t")).cases();
        Format duel = new Duel();
        Path page = tree.root().resolve("large.html");
        Reports reports = new Reports(LimitsAndPoints.DEFAULT);
        try (AtomicFile file = AtomicFile.create(page)) {
            reports.include(new FileReport(file, out -> new GradingPage(out, "t", true)));
            for (int student = 0; student < 300; student++) {
                Result.Attempt attempt = new Result.Attempt(
                        "student-" + student,
                        Checker.of(ComparingRule.LINES),
                        Usage.NONE,
                        false,
                        false,
                        "",
                        Evidence.NONE);
                for (int i = 0; i < cases.size(); i++) {
                    int line = 1 + random.nextInt(moves);
                    String wrong = student + "/" + i + "<\u00e9".repeat(noise / 2);
                    Judgement judgement = new Judgement(
                            Verdict.WA,
                            "output line " + line + " is wrong",
                            "",
                            new Difference(line, line, List.of(), List.of("Miss"), List.of(wrong), true),
                            new Explanation(line - 1, line + 2, "attack", "no ship is there", List.of(), null, ""));
                    reports.add(new Result(cases.get(i), null, duel, Language.EN, judgement, List.of(), attempt));
                }
            }
            reports.finish(IntStream.range(0, 300)
                    .mapToObj(student -> Student.ofFile("student-" + student, ""))
                    .map(student -> new GradedSubmission(
                            student, List.of(), null, null, "", "", "", List.of(), List.of(), null))
                    .toList());
        }
        return page;
    }
}
