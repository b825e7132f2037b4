package battleship.report.html;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.mistakes.Mistake;
import battleship.game.picture.Explanation;
import battleship.game.rules.Cell;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.program.language.ShellWords;
import battleship.program.submission.Student;
import battleship.report.StudentView;
import battleship.report.feedback.FeedbackFolder;
import battleship.suite.testcase.TestCase;
import battleship.support.Results;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The pages of three students, made without running a program: one has findings, one has none, one does not compile. */
final class DiagnosedClass {
    static final String LONG_NAME = "María_de_los_Ángeles_Fernández_Villaverde";

    private static final String DIAGNOSED = "Łukasz_Zając";
    private static final String UNCOMPILED = "Øystein";

    private static final List<Mistake> KNOWN = Results.DUEL.mistakes();
    static final List<Finding> FINDINGS = List.of(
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
    static void write(Path folder) throws IOException {
        TestCase sonar = new Results.Case("catalan", Files.readString(Path.of("inputs/sonar/catalan.in")));
        TestCase duel = new Results.Case("duel", Results.ONE_MISS);
        Format sonars = Formats.named("sonar").orElseThrow();
        List<Student> students = Stream.of(LONG_NAME, UNCOMPILED, DIAGNOSED)
                .map(Results::student)
                .toList();
        Judgement crash = new Judgement(Verdict.RE, "ended with exit code 1", "main.py, line 8 ".repeat(200));
        Judgement uncompiled = new Judgement(Verdict.CE, "it does not compile", "main.cc:1: expected ';'");
        Explanation cell = new Explanation(9, 10, "a1 a2", "a ship lies on b3", List.of(), new Cell(1, 2), "");
        Explanation move = Results.because(0, 3, "attack 1 0 0", "no ship is there")
                .with("It answers `Hit`, where `Miss` is right.");
        List<Result> results = List.of(
                Results.of(LONG_NAME, sonar, sonars, Language.EN, Judgement.ACCEPTED, true),
                Results.of(LONG_NAME, duel, crash),
                Results.of(UNCOMPILED, sonar, sonars, Language.EN, uncompiled, false),
                Results.of(UNCOMPILED, duel, uncompiled),
                Results.of(DIAGNOSED, sonar, sonars, Language.EN, wrong(cell), false),
                Results.of(DIAGNOSED, duel, Results.DUEL, Language.EN, wrong(null), true));
        List<GradedSubmission> graded = List.of(
                graded(students.get(0), List.of(), null),
                graded(students.get(1), List.of(), null),
                graded(students.get(2), FINDINGS, Results.of(DIAGNOSED, duel, wrong(move))));
        try (OutputStream page = Files.newOutputStream(folder.resolve("class.html"))) {
            Results.report(
                    results, graded, new GradingPage(page, "tests", true), feedback(folder.resolve("pages"), students));
        }
    }

    static FeedbackPages feedback(Path folder, List<Student> students) throws IOException {
        return new FeedbackPages(
                new FeedbackFolder(folder, students),
                new RerunCommands("case.in", Map.of(), ShellWords::quoted),
                new StudentView(Set.of(), true));
    }

    private static Judgement wrong(Explanation why) {
        return Results.wrong(1, "Miss", "Hit", why);
    }

    private static GradedSubmission graded(Student student, List<Finding> findings, Result shrunk) {
        return new GradedSubmission(
                student,
                List.of("board.py", "main.py"),
                "python",
                "main.py",
                "main.py",
                null,
                "",
                "",
                findings,
                findings,
                shrunk);
    }
}
