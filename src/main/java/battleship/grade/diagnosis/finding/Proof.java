package battleship.grade.diagnosis.finding;

import battleship.game.mistakes.Mistake;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.pairing.Witness;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claim with its witnesses, the best example first. There may always be more, in parts of the outputs that could not be paired.
 *
 * @param mistake the known mistake that it is, if it is one
 * @param model the variants of all the mistakes named with it, its own first
 * @param trials what it was tried on beyond the cases that count
 */
public record Proof(
        Claim claim,
        List<Witness> witnesses,
        @Nullable Mistake mistake,
        List<Mistake.Variant> model,
        List<Witness> trials) {
    public Proof(Claim claim, List<Witness> witnesses) {
        this(claim, witnesses, null, List.of(), List.of());
    }

    /** Empty if nothing shows the claim. */
    public static Optional<Proof> of(Claim claim, List<Witness> witnesses) {
        return witnesses.isEmpty() ? Optional.empty() : Optional.of(new Proof(claim, witnesses));
    }

    public Witness first() {
        return witnesses.get(0);
    }

    long cases() {
        return witnesses.stream().map(Witness::run).distinct().count();
    }

    /** Whether each line that the claim could be about in these runs has a witness. Only then is their number known to be the whole count. */
    boolean coversAll(List<Run> runs) {
        return witnesses.size()
                == runs.stream()
                        .flatMap(run -> run.due.stream())
                        .filter(line -> claim.isAbout(line.statement()))
                        .count();
    }

    public Proof asMistake(Mistake known, List<Mistake.Variant> variants) {
        return new Proof(claim, witnesses, known, variants, trials);
    }
}
