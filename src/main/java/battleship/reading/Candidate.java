package battleship.reading;

/**
 * Text that may be a claim, or may be a prompt or a debug line with one of the game's words in it.
 *
 * @param inProse its line is mostly other words, as a greeting is
 */
record Candidate(Claim claim, Standing standing, boolean inProse) {
    /** From the surest to the least sure. */
    enum Standing {
        /** It begins a line, or has most of a clause to itself. */
        ALONE,
        /** It follows a prompt or a label, and is spelt as the format spells it. */
        EXACT,
        /** It is whole, among other words. */
        EMBEDDED,
        /** It is part of a phrase, or stands where answers do not. */
        DOUBTFUL
    }

    boolean isAnswer() {
        return claim.kind().isAnswer();
    }

    Candidate with(Standing other) {
        return new Candidate(claim, other, inProse);
    }
}
