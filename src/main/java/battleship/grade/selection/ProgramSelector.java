package battleship.grade.selection;

import battleship.engine.threads.Futures;
import battleship.grade.result.GradedSubmission;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Messages;
import battleship.program.build.SourceFiles;
import battleship.program.submission.Candidates;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lets trials, such as the test cases, decide which of a submission's programs is meant. All are tried on the first few, and those that
 * tie go on to more, so a program that passes them all never loses to one that does not.
 */
public final class ProgramSelector {
    private static final int FIRST_TRIALS = 5;
    private static final String SET_ASIDE = "a test, an old copy or an earlier upload";

    /** The program to grade a submission by. */
    public record Selected(SubmittedProgram program, GradedSubmission submission) {}

    private final LoadedSubmission submission;
    private final List<Trial> trials;

    /** The programs that have not been beaten. */
    private final List<TriedProgram> left;

    ProgramSelector(LoadedSubmission submission, List<Trial> trials) {
        this.submission = submission;
        this.trials = trials;
        this.left = new ArrayList<>(submission.tried());
    }

    /** If the best is no attempt at the exercise, what was set aside is built and tried too, for a person to decide. */
    CompletionStage<Selected> select(Function<Candidates.Candidate, CompletableFuture<TriedProgram>> build) {
        return narrowFrom(0).thenCompose(narrowed -> {
            TriedProgram best =
                    left.stream().sorted(TriedProgram.BEST_FIRST).findFirst().orElseThrow();
            List<Candidates.Candidate> reserves = submission.setAside().stream()
                    .filter(best::leavesDoubtAbout)
                    .toList();
            return Futures.all(reserves.stream().map(build).toList())
                    .thenCompose(built -> tryAll(built, 0).thenApply(tried -> selected(best, built)));
        });
    }

    private CompletableFuture<?> narrowFrom(int done) {
        if (done >= trials.size() || !isOpen(done > 0)) {
            return CompletableFuture.completedFuture(null);
        }
        return tryAll(left, done).thenCompose(tried -> {
            double least = left.stream().mapToDouble(TriedProgram::losses).min().orElseThrow();
            left.removeIf(one -> one.losses() > least);
            return narrowFrom(endOfRound(done));
        });
    }

    private boolean isOpen(boolean begun) {
        if (begun) {
            return left.size() > 1
                    && left.stream().noneMatch(TriedProgram::failsEveryCase)
                    && left.stream()
                            .anyMatch(one -> one.program().buildFailure().isEmpty());
        }
        return left.size() > 1
                || !submission.untried().isEmpty()
                || !submission.setAside().isEmpty();
    }

    private CompletableFuture<?> tryAll(List<TriedProgram> tried, int done) {
        List<Trial> round = trials.subList(done, endOfRound(done));
        return Futures.all(tried.stream().map(one -> one.tryOn(round)).toList());
    }

    private int endOfRound(int done) {
        return Math.min(trials.size(), 2 * done + FIRST_TRIALS);
    }

    private Selected selected(TriedProgram best, List<TriedProgram> reserves) {
        List<String> others = submission.tried().stream()
                .filter(one -> one != best)
                .map(TriedProgram::standing)
                .toList();
        List<String> betterReserves = reserves.stream()
                .filter(TriedProgram::earnsAny)
                .map(one -> one.standing() + ", but seems to be " + SET_ASIDE)
                .toList();
        if (best.reasonToReview().isPresent()
                || !betterReserves.isEmpty()
                || (best.failsEveryCase() && !submission.untried().isEmpty())) {
            return forReview(
                    best, joined(List.of(List.of(best.standing()), betterReserves, submission.untried(), others)));
        }
        List<String> labels =
                submission.setAside().stream().map(Candidates.Candidate::label).toList();
        List<String> setAside = labels.isEmpty()
                ? List.of()
                : List.of("passed over what seems to be " + SET_ASIDE + ": " + String.join(", ", labels));
        String rest = joined(List.of(others, submission.untried(), setAside));
        Optional<Candidates.Candidate> chosen = best.candidate();
        String label = chosen.map(Candidates.Candidate::label).orElse("");
        String choice = "took " + label + (others.isEmpty() ? "" : ". " + best.standing()) + "; " + rest;
        return new Selected(
                best.program(),
                new GradedSubmission(
                        submission.student(),
                        submission.files(),
                        chosen.map(one -> one.source().plan().language().name()).orElse(null),
                        chosen.map(Candidates.Candidate::entry).orElse(null),
                        label,
                        sourceOf(best),
                        rest.isEmpty() || chosen.isEmpty() ? "" : choice,
                        "",
                        List.of(),
                        List.of(),
                        null));
    }

    private Selected forReview(TriedProgram best, String reason) {
        List<String> files = submission.files();
        String found = files.isEmpty() ? "No file was found." : "Files found: " + Messages.list(files, 30);
        return new Selected(
                best.program().failingWith(new Judgement(Verdict.REVIEW, reason, found)),
                new GradedSubmission(
                        submission.student(),
                        files,
                        null,
                        null,
                        "",
                        sourceOf(best),
                        "",
                        reason,
                        List.of(),
                        List.of(),
                        null));
    }

    private static @Nullable SourceFiles sourceOf(TriedProgram program) {
        return program.candidate().map(Candidates.Candidate::source).orElse(null);
    }

    private static String joined(List<List<String>> parts) {
        return parts.stream().flatMap(List::stream).collect(Collectors.joining("; "));
    }
}
