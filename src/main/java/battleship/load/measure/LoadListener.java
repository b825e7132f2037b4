package battleship.load.measure;

/** Follows a load test as it runs. One thread at a time calls it. */
public interface LoadListener {

    /** The first games are being started, and this many are alive. */
    void starting(int live);

    /** All games are alive, and none has fired. They wait for as long as this call does. */
    default void ready() {}

    /** A stretch of the warm-up has passed. */
    void warming(IntervalStats interval);

    /** A stretch of the test itself has passed. */
    void measured(IntervalStats interval);
}
