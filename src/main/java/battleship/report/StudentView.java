package battleship.report;

import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.io.message.Escaper;
import battleship.suite.testcase.TestCase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a student may see of a grading. Every report for students takes its results through here.
 *
 * <p>A program can copy a case into its output, its stderr or the name of an exception, so nothing that it wrote on a secret
 * case is passed on.
 *
 * @param hidesSecrets a secret case shows its verdict alone
 */
public record StudentView(Set<TestCase> secretCases, boolean hidesSecrets) {

    private static final int LINES_BEFORE_AN_ERROR = 3;

    public boolean isSecret(Result result) {
        return secretCases.contains(result.input());
    }

    /** A secret case that is hidden goes by its {@code number} among the secret ones. */
    public Result of(Result result, int number) {
        Result own = result.with(result.judgement().forStudent());
        return hidesSecrets && isSecret(result) ? own.concealed(number) : own;
    }

    /** The same view, for a text that is shown before the secret cases are. */
    public StudentView hidingSecrets() {
        return new StudentView(secretCases, true);
    }

    public List<Finding> findingsOf(GradedSubmission submission) {
        return hidesAny() ? submission.forStudent() : submission.findings();
    }

    /** What is wrong with a program, and what it earns despite that, as paragraphs of plain text that are safe to show. */
    public List<String> remarksOn(GradedSubmission submission, Summary summary) {
        return Stream.of(
                        summary.compileErrorOf(submission).stream()
                                .flatMap(error -> Stream.concat(
                                        Stream.of("The program was not run: " + error.message() + "."),
                                        firstErrorIn(error.log()))),
                        findingsOf(submission).stream().map(Finding::text),
                        remarkOnFindings(submission).stream(),
                        summary.remarkOnRightGames(submission).stream())
                .flatMap(paragraphs -> paragraphs)
                .toList();
    }

    /** The compiler's lines as far as its first error, which Python names after the place. */
    private static Stream<String> firstErrorIn(List<String> log) {
        long before = log.stream().takeWhile(line -> !line.contains("rror")).count();
        return log.stream()
                .skip(Math.max(0, before - LINES_BEFORE_AN_ERROR))
                .limit(Math.min(before, LINES_BEFORE_AN_ERROR) + 1)
                .filter(line -> line.chars().anyMatch(Character::isLetter))
                .map(String::strip);
    }

    /** What to add to findings that leave cases out. */
    public Optional<String> remarkOnFindings(GradedSubmission submission) {
        return Optional.of(
                        "The findings quote no secret case. They draw on the other cases, and on some of the grader's own.")
                .filter(remark -> hidesAny() && !submission.forStudent().isEmpty());
    }

    /** The account of a single case is for the teacher, as it names the case. */
    public Optional<String> whyNoScore(GradedSubmission submission, Summary summary) {
        return summary.whyNoScore(submission)
                .map(reason -> submission.review().isEmpty() ? "the grader could not judge every case" : reason)
                .map(reason -> "This has no score until a teacher has looked at it: " + Escaper.of(reason) + ".");
    }

    private boolean hidesAny() {
        return hidesSecrets && !secretCases.isEmpty();
    }
}
