package battleship.report;

import battleship.judge.Result;
import java.io.IOException;

/** One view of a grading. It gets the results in case order, and holds on to as few as it can. */
public interface Report extends AutoCloseable {

    void add(Result result) throws IOException;

    void finish(Summary summary) throws IOException;

    /** Throws away a report that was not finished. */
    @Override
    default void close() {}
}
