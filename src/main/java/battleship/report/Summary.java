package battleship.report;

import battleship.game.exercise.ComparingRule;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.message.Messages;
import battleship.io.message.Share;
import battleship.program.process.SandboxKind;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Origin;
import battleship.suite.score.GroupScore;
import battleship.suite.score.Score;
import battleship.suite.score.Tally;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a grading adds up to. */
public final class Summary {
    /** What is known of one submission from its results. */
    private static final class Author {
        final VerdictCounts counts = new VerdictCounts();
        long gamesPassed;
        final SortedMap<Double, Long> partialByShare = new TreeMap<>();
        Optional<Failure> compileError = Optional.empty();
        boolean failsAnUndisputedCase;
        Optional<String> firstFault = Optional.empty();
    }

    private final long start = System.nanoTime();
    private final VerdictCounts counts = new VerdictCounts();
    private final Map<String, Author> authors = new HashMap<>();
    private final Set<ComparingRule> rules = EnumSet.noneOf(ComparingRule.class);
    private final Map<String, GradedSubmission> submissions = new LinkedHashMap<>();

    private final ClassStatistics statistics = new ClassStatistics();
    private final DisputedAnswers disputed = new DisputedAnswers();
    private final Sandboxes sandboxes = new Sandboxes();
    private final LimitsAndPoints limitsAndPoints;
    private final Scoresheet scores;
    private final ScoringAdvice advice;
    private Duration elapsed = Duration.ZERO;

    Summary(LimitsAndPoints limitsAndPoints) {
        this.limitsAndPoints = limitsAndPoints;
        this.scores = new Scoresheet(limitsAndPoints.points(), Result::credit);
        this.advice = new ScoringAdvice(limitsAndPoints);
    }

    void add(Result result) {
        Verdict verdict = result.verdict();
        counts.add(verdict);
        scores.add(result);
        if (result.answerer() instanceof Result.Attempt attempt) {
            statistics.add(result);
            advice.add(result);
            disputed.add(result);
            Author author = authors.computeIfAbsent(attempt.submission(), name -> new Author());
            author.counts.add(verdict);
            if (result.hasPartialCredit()) {
                author.partialByShare.merge(result.credit(), 1L, Long::sum);
            }
            if (verdict == Verdict.CE && author.compileError.isEmpty()) {
                author.compileError = Optional.of(Failure.of(result));
            }
            if (verdict.withholdsScore() && author.firstFault.isEmpty()) {
                author.firstFault =
                        Optional.of(result.name() + ": " + result.judgement().message());
            }
            if (verdict.isScored()) {
                rules.add(attempt.checker().rule());
                author.gamesPassed += attempt.gameRight() && verdict != Verdict.SKIPPED ? 1 : 0;
                author.failsAnUndisputedCase |= ClassStatistics.ranAndFailed(verdict) && !attempt.answerDisputed();
            }
        }
    }

    void addSandbox(SandboxKind kind) {
        sandboxes.add(kind);
    }

    void finish(List<GradedSubmission> graded) {
        for (GradedSubmission submission : graded) {
            submissions.put(submission.student().name(), submission);
        }
        scores.finish();
        advice.finish();
        elapsed = Duration.ofNanos(System.nanoTime() - start);
    }

    public VerdictCounts counts() {
        return counts;
    }

    public ClassStatistics statistics() {
        return statistics;
    }

    public DisputedAnswers disputed() {
        return disputed;
    }

    /** In the order they were graded. */
    public List<GradedSubmission> submissions() {
        return List.copyOf(submissions.values());
    }

    public GradedSubmission submission(String name) {
        return Objects.requireNonNull(submissions.get(name));
    }

    public VerdictCounts countsOf(GradedSubmission submission) {
        return authorOf(submission).counts;
    }

    /** The referee's are those of the whole grading. */
    public VerdictCounts countsOf(String author) {
        Author own = authors.get(author);
        return own == null ? counts : own.counts;
    }

    /** Whether a package gives the points. Otherwise each case is worth one. */
    public boolean hasPoints() {
        return limitsAndPoints.points().isPresent();
    }

    /** An author's score, which is the same in every report. Empty if it would mean nothing. */
    public Optional<Score> scoreOf(String author) {
        VerdictCounts own = countsOf(author);
        if (!own.hasScore()) {
            return Optional.empty();
        }
        return scores.tallyOf(author)
                .map(Tally::score)
                .filter(score -> score.maximum().signum() > 0);
    }

    public Optional<Score> scoreOf(GradedSubmission submission) {
        return scoreOf(submission.student().name());
    }

    public boolean givesPartialCredit() {
        return limitsAndPoints.partialCredit().isGiven();
    }

    /** The number of an author's failed cases that earn partial credit. */
    public long partialOf(String author) {
        Author own = authors.get(author);
        return own == null
                ? 0
                : own.partialByShare.values().stream()
                        .mapToLong(Long::longValue)
                        .sum();
    }

    /** How a score with partial credit came about. Empty if there is none in it. */
    public Optional<String> howScored(GradedSubmission submission) {
        Author own = authorOf(submission);
        String parts = own.partialByShare.entrySet().stream()
                .map(some -> Messages.number(some.getValue())
                        + (some.getValue() == 1
                                ? " earns " + Share.inPercent(some.getKey())
                                : " earn " + Share.inPercent(some.getKey()) + " each"))
                .collect(Collectors.joining(" and "));
        return scoreOf(submission)
                .filter(score -> !parts.isEmpty())
                .map(score -> "Of " + Messages.count(own.counts.scored(), "case") + ", "
                        + Messages.number(own.counts.passed()) + " passed, and " + parts
                        + " for having every outcome right. "
                        + (hasPoints()
                                ? "With the points of the cases and their groups, that makes "
                                : "That makes " + score.points().toPlainString() + " of "
                                        + score.maximum().toPlainString() + ", or ")
                        + score.percent() + "%.");
    }

    /** What to tell the teacher of a class about flags that would change its scores. */
    public List<String> advice() {
        return advice.on(this);
    }

    public Optional<Failure> compileErrorOf(GradedSubmission submission) {
        return authorOf(submission).compileError;
    }

    /** The findings in the marks are those that this {@code view} lets students see. */
    public List<Mark> marks(StudentView view) {
        return submissions.values().stream()
                .map(one -> new Mark(one.student(), scoreOf(one), countsOf(one).worst(), view.remarksOn(one, this)))
                .toList();
    }

    /** Why a person must look at it before it can have a score, in words for the teacher. */
    public Optional<String> whyNoScore(GradedSubmission submission) {
        if (!submission.review().isEmpty()) {
            return Optional.of(submission.review());
        }
        VerdictCounts own = countsOf(submission);
        long unjudged = own.of(Verdict.REVIEW) + own.of(Verdict.JE) + own.of(Verdict.UNJUDGED);
        return authorOf(submission)
                .firstFault
                .map(first -> Messages.number(unjudged) + " of " + Messages.count(own.total(), "case")
                        + " could not be judged, beginning with " + first);
    }

    /** The students who have no score until a person has looked. */
    public List<GradedSubmission> needingALook() {
        return submissions.values().stream()
                .filter(one -> whyNoScore(one).isPresent())
                .toList();
    }

    /** An author's score, but only where a package gives the points. */
    public Optional<Score> pointsOf(String author) {
        return scoreOf(author).filter(score -> hasPoints());
    }

    /** The test groups that those points come from. */
    public List<GroupScore> groupsOf(String author) {
        return pointsOf(author)
                .flatMap(points -> scores.tallyOf(author))
                .map(Tally::groups)
                .orElse(List.of());
    }

    public List<Origin> origins() {
        return limitsAndPoints.origins();
    }

    /** The number of its scored cases in which every outcome is right, however it is worded. */
    public long gamesPassedBy(GradedSubmission submission) {
        return authorOf(submission).gamesPassed;
    }

    /** "Every outcome is right in 58 of 60 cases.", if those are more than it passed, or else what those cases earn. */
    public Optional<String> remarkOnRightGames(GradedSubmission submission) {
        return howScored(submission).or(() -> countOfGamesRight(submission));
    }

    private Optional<String> countOfGamesRight(GradedSubmission submission) {
        long right = gamesPassedBy(submission);
        VerdictCounts own = countsOf(submission);
        return right > own.passed()
                ? Optional.of("Every outcome is right in " + Messages.number(right) + " of "
                        + Messages.count(own.scored() - own.of(Verdict.SKIPPED), "case")
                        + (own.of(Verdict.SKIPPED) == 0 ? "." : " that ran."))
                : Optional.empty();
    }

    /** The students who ran and failed a case whose key is not disputed, and of whom we can say nothing but what their cases show. */
    public List<String> failingWithoutFinding() {
        return submissions.values().stream()
                .filter(one -> one.findings().isEmpty() && authorOf(one).failsAnUndisputedCase)
                .map(one -> one.student().name())
                .toList();
    }

    /** The rules that programs were judged by. */
    public List<String> rules() {
        return rules.stream().map(ComparingRule::label).toList();
    }

    /** Empty if no program was graded. */
    public Optional<String> sandbox() {
        return sandboxes.label();
    }

    public Duration elapsed() {
        return elapsed;
    }

    /** "5 of 7 cases passed, 2 wrong", with {@code noun} for "case". */
    public static String describeCounts(VerdictCounts counts, String noun) {
        StringBuilder line = new StringBuilder((counts.isComplete() ? "" : "INCOMPLETE: ")
                + Messages.number(counts.passed()) + " of " + Messages.count(counts.total(), noun) + " passed");
        counts.byVerdict().forEach((verdict, count) -> {
            if (verdict != Verdict.AC) {
                line.append(", ").append(Messages.number(count)).append(' ').append(verdict.phrase());
            }
        });
        return line.toString();
    }

    /** "(kattis rule, sandbox: bubblewrap, 0.4 s)". */
    public String circumstances() {
        String rule =
                rules.isEmpty() ? "" : String.join(" and ", rules()) + (rules.size() == 1 ? " rule, " : " rules, ");
        return String.format(
                Locale.ROOT,
                "(%s%s%.1f s)",
                rule,
                sandbox().map(name -> "sandbox: " + name + ", ").orElse(""),
                elapsed.toMillis() / 1000.0);
    }

    private Author authorOf(GradedSubmission submission) {
        return Objects.requireNonNull(authors.get(submission.student().name()));
    }
}
