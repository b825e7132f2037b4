package battleship.suite.testcase;

import java.io.IOException;
import java.io.InputStream;

/** The input of one game, from a file or from a generator. */
public interface TestCase {
    /** Its name in reports. */
    String name();

    /** Its path in messages. */
    String shown();

    InputStream open() throws IOException;
}
