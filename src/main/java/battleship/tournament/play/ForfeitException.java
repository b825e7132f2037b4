package battleship.tournament.play;

/** Ends a game that the bot forfeits. */
final class ForfeitException extends Exception {
    private final Forfeit forfeit;

    ForfeitException(Forfeit forfeit) {
        super(forfeit.what(), null, false, false);
        this.forfeit = forfeit;
    }

    ForfeitException(Forfeit.Cause cause, String what, String detail) {
        this(new Forfeit(cause, what, detail));
    }

    Forfeit forfeit() {
        return forfeit;
    }
}
