package battleship.diagnosis;

import battleship.format.Mistake;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claim with its witnesses, the best example first.
 *
 * @param isPartial there may be more, in parts of the outputs that could not be paired or are not counted
 * @param mistake the known mistake that it is, if it is one
 * @param model the variants of all the mistakes named with it, its own first
 * @param trials wrong answers of the same sort in new cases, on which its conditions were tried
 */
record Proof(
        Claim claim,
        List<Witness> witnesses,
        boolean isPartial,
        @Nullable Mistake mistake,
        List<Mistake.Variant> model,
        List<Witness> trials) {
    Proof(Claim claim, List<Witness> witnesses, boolean isPartial) {
        this(claim, witnesses, isPartial, null, List.of(), List.of());
    }

    /** Empty if nothing shows the claim. */
    static Optional<Proof> of(Claim claim, List<Witness> witnesses) {
        return witnesses.isEmpty() ? Optional.empty() : Optional.of(new Proof(claim, witnesses, false));
    }

    Witness first() {
        return witnesses.get(0);
    }

    long cases() {
        return witnesses.stream().map(Witness::run).distinct().count();
    }

    Proof asMistake(Mistake known, List<Mistake.Variant> variants) {
        return new Proof(claim, witnesses, isPartial, known, variants, trials);
    }
}
