package battleship.cluster.link;

import java.time.Duration;

/**
 * How one process takes part in a cluster.
 *
 * @param waitLimit how long it waits for the other side to be there
 * @param lostAfter the silence after which the other side counts as lost
 */
public record NodeSettings(Endpoint listen, Keys keys, Duration waitLimit, Duration lostAfter) {}
