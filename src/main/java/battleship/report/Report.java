package battleship.report;

import battleship.judge.Result;
import battleship.judge.Tally;
import java.io.IOException;
import java.time.Duration;

/** One view of a grading. It gets the results in case order, and holds on to as few as it can. */
public interface Report extends AutoCloseable {

    void add(Result result) throws IOException;

    void finish(Tally tally, Duration elapsed) throws IOException;

    /** Throws away a report that was not finished. */
    @Override
    default void close() {}
}
