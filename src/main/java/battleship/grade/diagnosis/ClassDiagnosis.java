package battleship.grade.diagnosis;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.selection.ProgramSelector;
import battleship.grade.verdict.Verdict;
import battleship.io.Lazy;
import battleship.suite.testcase.TestCase;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/**
 * The step that takes a grading's results and gives each submission its findings. Where cases are secret, the student gets findings
 * of their own, drawn from the visible cases and from others that we make.
 */
public final class ClassDiagnosis {
    /** What is known of one program. */
    private static final class Gathered {
        final Diagnoser forTeacher = new Diagnoser();
        final Diagnoser forStudent = new Diagnoser();
        final Set<Format> failedInSecret = new LinkedHashSet<>();
        final List<Evidence> secretCrashes = new ArrayList<>();
    }

    private final Pipeline pipeline;
    private final List<PreparedTestCase> cases;
    private final Set<TestCase> secretCases;
    private final Lazy<Set<String>> secretGames;
    private final Map<String, Gathered> byProgram = new ConcurrentHashMap<>();

    public ClassDiagnosis(Pipeline pipeline, List<PreparedTestCase> cases, Set<TestCase> secretCases) {
        this.pipeline = pipeline;
        this.cases = cases;
        this.secretCases = secretCases;
        this.secretGames = new Lazy<>(() -> cases.stream()
                .filter(one -> secretCases.contains(one.input()))
                .filter(one -> one.content() instanceof PreparedTestCase.Played played && played.isSmall())
                .map(one -> Uncheck.get(one::game).text())
                .collect(Collectors.toSet()));
    }

    /** Takes the results in their order. */
    public void add(Result result) {
        if (result.verdict() == Verdict.SKIPPED) {
            return;
        }
        Gathered known = of(result.author());
        Evidence evidence = result.evidence();
        known.forTeacher.record(evidence);
        if (!secretCases.contains(result.input())) {
            known.forStudent.record(evidence);
            return;
        }
        if (evidence.sample() != null && !result.judgement().passed()) {
            known.failedInSecret.add(Objects.requireNonNull(result.format()));
        }
        if (evidence.crash() != null) {
            known.secretCrashes.add(evidence.concealed());
        }
    }

    /** It waits for runs. If it {@code shrinks}, a small case is sought for the first wrong outcome. */
    public GradedSubmission diagnose(ProgramSelector.Selected one, boolean shrinks) {
        Gathered known = of(one.program().name());
        ExtraRuns extraRuns = new ExtraRuns(pipeline, one.program(), this::likeTheSuite);
        List<Finding> findings = known.forTeacher.findings(extraRuns);
        List<Finding> shown = secretCases.isEmpty() ? findings : forStudent(known, extraRuns);
        Optional<Result> shrunk =
                known.forStudent.firstWrongCase().filter(game -> shrinks).flatMap(extraRuns::shrinkWrongCase);
        return one.submission().with(findings, shown, shrunk.orElse(null));
    }

    /** A generated suite has among its secret cases the very ones that we would build. */
    private List<Finding> forStudent(Gathered known, ExtraRuns extraRuns) {
        for (Format format : known.failedInSecret) {
            extraRuns
                    .run(extraRuns.quotableCases(
                            format, game -> !secretGames.get().contains(game.text())))
                    .forEach(known.forStudent::record);
        }
        if (!known.forStudent.hasCrashes()) {
            known.secretCrashes.forEach(known.forStudent::record);
        }
        return known.forStudent.findings(extraRuns);
    }

    private Gathered of(String program) {
        return byProgram.computeIfAbsent(program, first -> new Gathered());
    }

    /** A case of our own is judged as the suite's first of its format is. */
    private PreparedTestCase likeTheSuite(GameRecord game) {
        PreparedTestCase like = cases.stream()
                .filter(testCase -> game.format().equals(testCase.format()))
                .findFirst()
                .orElseThrow();
        boolean anyLanguage = like.content() instanceof PreparedTestCase.Played played && played.anyLanguage();
        return PreparedTestCase.of(game, like.checker(), anyLanguage ? null : like.language());
    }
}
