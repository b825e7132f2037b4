package battleship.tournament.ranking;

/** How one bot did in its matches. */
public record Matches(long wins, long draws, long losses) {
    public static final Matches NONE = new Matches(0, 0, 0);

    /** One match, in which fewer shots win. */
    public static Matches of(int shots, int othersShots) {
        return new Matches(shots < othersShots ? 1 : 0, shots == othersShots ? 1 : 0, shots > othersShots ? 1 : 0);
    }

    public Matches plus(Matches more) {
        return new Matches(wins + more.wins, draws + more.draws, losses + more.losses);
    }

    /** As the other bot sees them. */
    public Matches reversed() {
        return new Matches(losses, draws, wins);
    }
}
