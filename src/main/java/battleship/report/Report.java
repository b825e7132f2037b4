package battleship.report;

import battleship.grade.result.Result;
import java.io.IOException;

/** One view of a grading. It gets the results in case order, and holds on to as few as it can. */
public interface Report {

    /** A report that needs only the summary takes no result. */
    default void add(Result result) throws IOException {}

    void finish(Summary summary) throws IOException;
}
