package battleship.cluster.link;

import java.time.Duration;

/** Tells when a peer that has joined is lost. Its owner asks every {@link #CHECK_EVERY}. */
public final class Liveness {
    public static final Duration CHECK_EVERY = Duration.ofMillis(500);

    /** After a pause of our own, every peer seems silent once. */
    private static final int CHECKS_TO_BE_SURE = 3;

    private final Peer peer;

    /** A peer that was slow to join may still seem silent, although it has just spoken. */
    private long checksOfGrace;

    private int silentChecks;

    public Liveness(Peer peer, Duration lostAfter) {
        this.peer = peer;
        this.checksOfGrace = lostAfter.dividedBy(CHECK_EVERY);
    }

    public boolean isLost() {
        boolean inGrace = checksOfGrace-- > 0;
        silentChecks = peer.isMember() && (inGrace || peer.isResponsive()) ? 0 : silentChecks + 1;
        return silentChecks >= CHECKS_TO_BE_SURE;
    }
}
