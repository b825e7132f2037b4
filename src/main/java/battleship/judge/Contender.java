package battleship.judge;

import battleship.checker.Difference;
import battleship.io.Messages;
import battleship.submission.Candidates;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the programs that a submission may be, and how it has done on the cases so far. */
final class Contender {
    /** Of two that pass as many cases, the better is the one that is right for longer in the others. */
    static final Comparator<Contender> BEST_FIRST = Comparator.comparingLong((Contender one) -> one.counts.passed())
            .thenComparingLong(one -> one.rightLines)
            .reversed();

    private final SubmittedProgram program;
    private final Candidates.@Nullable Candidate candidate;
    private final VerdictCounts counts = new VerdictCounts();
    private long rightLines;

    /** There is no candidate for a command, or for something that could not be read. */
    Contender(SubmittedProgram program, Candidates.@Nullable Candidate candidate) {
        this.program = program;
        this.candidate = candidate;
    }

    SubmittedProgram program() {
        return program;
    }

    Optional<Candidates.Candidate> candidate() {
        return Optional.ofNullable(candidate);
    }

    void add(Result result) {
        counts.add(result.verdict());
        Difference difference = result.judgement().difference();
        rightLines += difference == null ? 0 : difference.line() - 1;
    }

    /** One that cannot be judged fails no case, so it is only ever beaten by one that passes them all. */
    long failures() {
        return counts.scored() - counts.passed();
    }

    boolean hasOnlyFailed() {
        return counts.passed() == 0 && failures() > 0;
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
        Optional<Verdict> unbuilt = program.buildFailure().map(Judgement::verdict);
        if (unbuilt.isPresent() || counts.scored() == 0) {
            return reasonToReview()
                    .orElse(label
                            + (unbuilt.equals(Optional.of(Verdict.CE)) ? " does not compile" : " could not be tried"));
        }
        return counts.scored() == 1
                ? label + (counts.passed() == 1 ? " passes" : " fails") + " the first case"
                : label + " passes " + counts.passed() + " of the first " + Messages.count(counts.scored(), "case");
    }
}
