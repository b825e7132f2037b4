package battleship.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.picture.Explanation;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.program.process.Usage;
import battleship.program.submission.Student;
import battleship.report.Report;
import battleship.report.Reports;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Difference;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.testcase.TestCase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Results for reports to show, made without running a program. */
public final class Results {
    public static final Format DUEL = Formats.named("duel").orElseThrow();

    /** A duel whose answer is Miss. */
    public static final String ONE_MISS = "3\n1\nattack 1 0 0\n";

    public record Case(String name, String text) implements TestCase {
        @Override
        public String shown() {
            return name + ".in";
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(text.getBytes(UTF_8));
        }
    }

    private Results() {}

    /** A program's result on a duel. */
    public static Result of(String student, TestCase input, Judgement judgement) {
        return of(student, input, DUEL, Language.EN, judgement, false);
    }

    public static Result of(
            String student, TestCase input, Format format, Language language, Judgement judgement, boolean gameRight) {
        return new Result(input, null, format, language, judgement, List.of(), attempt(student, false, gameRight));
    }

    /** A program's result on a duel whose expected file the referee disagrees with. */
    public static Result disputed(String student, TestCase input, Judgement judgement) {
        return new Result(input, null, DUEL, Language.EN, judgement, List.of(), attempt(student, true, true));
    }

    /** The result of an expected file. */
    public static Result ofReferee(TestCase input, Format format, Language language, Judgement judgement) {
        return new Result(input, null, format, language, judgement, List.of(), Result.REFEREE);
    }

    /** A wrong answer on this line of the output. It may have no explanation. */
    public static Judgement wrong(int line, String expected, String actual, Explanation why) {
        Difference difference = new Difference(line, line, List.of(), List.of(expected), List.of(actual), true);
        return new Judgement(Verdict.WA, "output line " + line + " is wrong", "", difference, why);
    }

    public static Explanation because(int moveNumber, int inputLine, String move, String reason) {
        return new Explanation(moveNumber, inputLine, move, reason, List.of(), null, "");
    }

    public static Student student(String name) {
        return Student.ofFile(name, name + ".sh");
    }

    /** One who handed in the script of their name, and has no findings. */
    public static GradedSubmission graded(Student student) {
        String file = student.key();
        return new GradedSubmission(
                student, List.of(file), "executable", file, file, null, "", "", List.of(), List.of(), null);
    }

    /** Has the reports show these results. */
    public static void report(List<Result> results, List<GradedSubmission> submissions, Report... shown)
            throws IOException {
        Reports reports = new Reports(LimitsAndPoints.DEFAULT);
        Stream.of(shown).forEach(reports::include);
        for (Result result : results) {
            reports.add(result);
        }
        reports.finish(submissions);
    }

    /** The same for students who each have a row of verdicts, such as "AC WA". */
    public static void reportVerdicts(List<Student> students, List<String> verdicts, Report... shown)
            throws IOException {
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < students.size(); i++) {
            String[] row = verdicts.get(i).split(" ", -1);
            for (int number = 0; number < row.length; number++) {
                results.add(of(
                        students.get(i).name(),
                        new Case("case " + number, ONE_MISS),
                        new Judgement(Verdict.valueOf(row[number]), "")));
            }
        }
        report(results, students.stream().map(Results::graded).toList(), shown);
    }

    private static Result.Attempt attempt(String student, boolean disputed, boolean gameRight) {
        return new Result.Attempt(
                student,
                Checker.of(ComparingRule.LINES),
                Usage.NONE,
                disputed,
                "Hit\u001b\n",
                Evidence.ofUnread(gameRight, Optional.empty()),
                0);
    }
}
