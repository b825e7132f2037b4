package battleship.report.html;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.duel.Duel;
import battleship.game.format.sonar.Sonar;
import battleship.game.mistakes.Mistake;
import battleship.game.picture.Explanation;
import battleship.game.rules.Cell;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.program.language.ShellWords;
import battleship.program.process.Usage;
import battleship.program.submission.Student;
import battleship.report.Reports;
import battleship.report.StudentView;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Difference;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.testcase.TestCase;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The pages of three students, made without running a program: one has findings, one has none, one does not compile. */
public final class DiagnosedClass {
    public static final String LONG_NAME = "María_de_los_Ángeles_Fernández_Villaverde";

    private static final String DIAGNOSED = "Łukasz_Zając";
    private static final String UNCOMPILED = "Øystein";

    private static final List<Mistake> KNOWN = new Duel().mistakes();
    private static final List<Finding> FINDINGS = List.of(
            new Finding(
                    new Claim.KnownMistake(KNOWN.get(0), ""),
                    "All 3 wrong answers are hits on empty water; the other 52 are right.",
                    KNOWN.get(0),
                    null,
                    List.of()),
            new Finding(
                    new Claim.ExtraText("<b>shot:"),
                    "`<b>Shot: ` is printed before each answer.",
                    KNOWN.get(1),
                    null,
                    List.of()));

    private DiagnosedClass() {}

    /** Writes {@code class.html} and the folder {@code pages}. */
    public static void write(Path folder) throws Exception {
        TestCase sonar =
                TestSuite.at(Path.of("inputs/sonar/catalan.in")).cases().get(0);
        TestCase duel = new GeneratedCase(GameRecord.of(new Duel(), "3\n1\nattack 1 0 0\n"));
        List<Student> students = Stream.of(LONG_NAME, UNCOMPILED, DIAGNOSED)
                .map(name -> Student.ofFile(name, name))
                .toList();
        Judgement crash = new Judgement(Verdict.RE, "ended with exit code 1", "main.py, line 8 ".repeat(200));
        Judgement uncompiled = new Judgement(Verdict.CE, "it does not compile", "main.cc:1: expected ';'");
        Explanation cell = new Explanation(9, 10, "a1 a2", "a ship lies on b3", List.of(), new Cell(1, 2), "");
        Explanation move = new Explanation(
                0, 3, "attack 1 0 0", "no ship is there", List.of(), null, "It answers `Hit`, where `Miss` is right.");
        try (OutputStream page = Files.newOutputStream(folder.resolve("class.html"))) {
            Reports reports = reports(page, new FeedbackFolder(folder.resolve("pages"), students));
            reports.add(result(LONG_NAME, sonar, new Sonar(), Judgement.ACCEPTED, true));
            reports.add(result(LONG_NAME, duel, new Duel(), crash, false));
            reports.add(result(UNCOMPILED, sonar, new Sonar(), uncompiled, false));
            reports.add(result(UNCOMPILED, duel, new Duel(), uncompiled, false));
            reports.add(result(DIAGNOSED, sonar, new Sonar(), wrong(cell), false));
            reports.add(result(DIAGNOSED, duel, new Duel(), wrong(null), true));
            reports.finish(List.of(
                    graded(students.get(0), List.of(), null),
                    graded(students.get(1), List.of(), null),
                    graded(students.get(2), FINDINGS, result(DIAGNOSED, duel, new Duel(), wrong(move), false))));
        }
    }

    private static Reports reports(OutputStream page, FeedbackFolder pages) throws IOException {
        Reports reports = new Reports(LimitsAndPoints.DEFAULT);
        reports.include(new GradingPage(page, "tests", true));
        reports.include(new FeedbackPages(
                pages, new RerunCommands("case.in", Map.of(), ShellWords::quoted), new StudentView(Set.of(), true)));
        return reports;
    }

    private static Judgement wrong(Explanation why) {
        Difference difference = new Difference(1, 1, List.of(), List.of("Miss"), List.of("Hit"), true);
        return new Judgement(Verdict.WA, "output line 1 is wrong", "", difference, why);
    }

    private static Result result(String name, TestCase input, Format format, Judgement judgement, boolean gameRight) {
        Result.Attempt attempt = new Result.Attempt(
                name, Checker.of(ComparingRule.LINES), Usage.NONE, false, gameRight, "Hit\u001b\n", Evidence.NONE);
        return new Result(input, null, format, Language.EN, judgement, List.of(), attempt);
    }

    private static GradedSubmission graded(Student student, List<Finding> findings, Result shrunk) {
        return new GradedSubmission(
                student,
                List.of("board.py", "main.py"),
                "python",
                "main.py",
                "main.py",
                "",
                "",
                findings,
                findings,
                shrunk);
    }
}
