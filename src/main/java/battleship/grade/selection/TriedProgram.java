package battleship.grade.selection;

import battleship.grade.run.SubmittedProgram;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.message.Messages;
import battleship.program.submission.Candidates;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One of the programs that a submission may be, and how it has done in the trials so far. */
final class TriedProgram {
    /** Of two that earn as much, the better is the one that gets further. */
    static final Comparator<TriedProgram> BEST_FIRST = Comparator.comparingDouble((TriedProgram one) -> one.credit)
            .thenComparingLong(one -> one.progress)
            .reversed();

    private final SubmittedProgram program;
    private final Candidates.@Nullable Candidate candidate;
    private final VerdictCounts counts = new VerdictCounts();

    private double credit;
    private long progress;
    private boolean printed;
    private String noun = "";

    /** There is no candidate for a command, or for something that could not be read. */
    TriedProgram(SubmittedProgram program, Candidates.@Nullable Candidate candidate) {
        this.program = program;
        this.candidate = candidate;
    }

    SubmittedProgram program() {
        return program;
    }

    Optional<Candidates.Candidate> candidate() {
        return Optional.ofNullable(candidate);
    }

    /** Runs it in these trials, one after another. */
    CompletableFuture<Void> tryOn(List<Trial> trials) {
        CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
        for (Trial trial : trials) {
            noun = trial.noun();
            done = done.thenCompose(before -> trial.run(program))
                    .exceptionally(fault -> new Trial.Tried(Verdict.JE, 0, false))
                    .thenAccept(this::add);
        }
        return done;
    }

    private void add(Trial.Tried tried) {
        counts.add(tried.verdict());
        // In decimal, so that two programs that earn the same shares in another order still tie.
        credit = BigDecimal.valueOf(credit)
                .add(BigDecimal.valueOf(tried.credit()))
                .doubleValue();
        progress += tried.progress();
        printed |= tried.printed();
    }

    /** The credit that it has lost. One that cannot be judged loses none, so it is only ever beaten by one that passes every trial. */
    double losses() {
        return (double) counts.scored() - credit;
    }

    boolean earnsAny() {
        return credit > 0;
    }

    boolean failsEveryCase() {
        return !earnsAny() && losses() > 0;
    }

    /**
     * Whether it may be some helper, so that what was set aside may be the program after all. A name such as main_old.py
     * says more than the time of an upload does, so there any output counts as an attempt at the exercise.
     */
    boolean leavesDoubtAbout(Candidates.Candidate setAside) {
        return failsEveryCase() && progress == 0 && (setAside.earlierUpload() || !printed);
    }

    /** Why a person must judge it, if so. */
    Optional<String> reasonToReview() {
        return program.buildFailure()
                .filter(failure -> failure.verdict() == Verdict.REVIEW)
                .map(failure -> candidate == null || candidate.label().equals(program.name())
                        ? failure.message()
                        : candidate.label() + ": " + failure.message());
    }

    /** "main.py passes 3 of the first 5 cases". */
    String standing() {
        String label = candidate == null ? program.name() : candidate.label();
        Optional<Judgement> unbuilt = program.buildFailure();
        if (unbuilt.isPresent() || counts.scored() == 0) {
            return reasonToReview()
                    .orElse(label
                            + unbuilt.filter(failure -> failure.verdict() == Verdict.CE)
                                    .map(error -> error.log().isEmpty() ? ": " + error.message() : " does not compile")
                                    .orElse(" could not be tried"));
        }
        String inPart = credit > counts.passed() ? " and earns partial credit" : "";
        return counts.scored() == 1
                ? label + (counts.passed() == 1 ? " passes" : " fails") + " the first " + noun + inPart
                : label + " passes " + counts.passed() + " of the first " + Messages.count(counts.scored(), noun)
                        + inPart;
    }
}
