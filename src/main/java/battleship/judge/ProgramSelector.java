package battleship.judge;

import battleship.io.Console;
import battleship.io.Messages;
import battleship.io.Progress;
import battleship.submission.Candidates;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Lets the test cases decide which of a submission's programs is meant. All are tried on the first few, and those that
 * tie go on to more, so a program that passes every case never loses to one that does not.
 */
public record ProgramSelector(Pipeline pipeline, Console console) {
    private static final int FIRST_CASES = 5;
    private static final int MOST_NAMED = 3;

    /** The program to grade a submission by. */
    public record Selected(SubmittedProgram program, GradedSubmission submission) {}

    /** One submission's contenders that are still in the running. */
    private record Trial(LoadedSubmission submission, List<Contender> left) {
        boolean isOpen(boolean begun) {
            return left.stream().noneMatch(Contender::hasOnlyFailed)
                    && left.stream()
                            .anyMatch(one -> one.program().buildFailure().isEmpty() || !begun)
                    && (left.size() > 1 || (!begun && !submission.untried().isEmpty()));
        }

        void dropTheBeaten() {
            long fewest = left.stream().mapToLong(Contender::failures).min().orElseThrow();
            left.removeIf(one -> one.failures() > fewest);
        }
    }

    List<Selected> select(List<LoadedSubmission> submissions, List<PreparedTestCase> cases) throws IOException {
        List<Trial> trials = submissions.stream()
                .map(submission -> new Trial(submission, new ArrayList<>(submission.contenders())))
                .toList();
        try (Progress progress = new Progress(console, "Choosing programs", Progress.ENDLESS)) {
            for (int done = 0; done < cases.size(); done = 2 * done + FIRST_CASES) {
                boolean begun = done > 0;
                List<Trial> open =
                        trials.stream().filter(trial -> trial.isOpen(begun)).toList();
                if (open.isEmpty()) {
                    break;
                }
                run(open, cases.subList(done, Math.min(cases.size(), 2 * done + FIRST_CASES)), progress);
                open.forEach(Trial::dropTheBeaten);
            }
        }
        return trials.stream().map(ProgramSelector::selected).toList();
    }

    private void run(List<Trial> trials, List<PreparedTestCase> cases, Progress progress) throws IOException {
        List<Contender> contenders =
                trials.stream().flatMap(trial -> trial.left().stream()).toList();
        List<SubmittedProgram> programs =
                contenders.stream().map(one -> one.program().withoutDiagnosis()).toList();
        AtomicInteger results = new AtomicInteger();
        pipeline.runAll(programs, cases, false, Pipeline.RUNS_AHEAD, result -> {
            contenders.get(results.getAndIncrement() / cases.size()).add(result);
            progress.step();
        });
    }

    private static Selected selected(Trial trial) {
        LoadedSubmission submission = trial.submission();
        Contender best =
                trial.left().stream().sorted(Contender.BEST_FIRST).findFirst().orElseThrow();
        List<String> others = submission.contenders().stream()
                .filter(one -> one != best)
                .map(Contender::standing)
                .toList();
        if (best.reasonToReview().isPresent()
                || (best.hasOnlyFailed() && !submission.untried().isEmpty())) {
            return forReview(submission, best, joined(List.of(List.of(best.standing()), submission.untried(), others)));
        }
        List<String> setAside = submission.setAside().isEmpty()
                ? List.of()
                : List.of("passed over as tests or old copies: " + Messages.list(submission.setAside(), MOST_NAMED));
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
                        rest.isEmpty() || chosen.isEmpty() ? "" : choice,
                        "",
                        null));
    }

    private static Selected forReview(LoadedSubmission submission, Contender best, String reason) {
        List<String> files = submission.files();
        String found = files.isEmpty() ? "No file was found." : "Files found: " + Messages.list(files, 30);
        return new Selected(
                best.program().failingWith(new Judgement(Verdict.REVIEW, reason, found)),
                new GradedSubmission(submission.student(), files, null, null, "", reason, null));
    }

    private static String joined(List<List<String>> parts) {
        return parts.stream().flatMap(List::stream).collect(Collectors.joining("; "));
    }
}
