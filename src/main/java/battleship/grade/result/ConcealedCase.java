package battleship.grade.result;

import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.io.InputStream;

/** Stands for a secret case where it may not be shown. */
record ConcealedCase(String name) implements TestCase {
    @Override
    public String shown() {
        return name;
    }

    @Override
    public InputStream open() throws IOException {
        throw new IOException("it is secret");
    }
}
