package battleship.suite.testcase;

import battleship.io.text.Text;
import java.io.IOException;
import java.nio.file.Path;

/** Tells a handout, whose samples are no cases of the suite around it, from a folder that only has a handout's name. */
public final class HandoutMark {
    /** It is not a hidden file, which Kattis allows in no package. */
    public static final String FILE = "how-to-test.md";

    private static final String MARK = "<!-- battleship handout";

    public static final String LINE =
            MARK + ": while this line is here, these samples are not graded with the tests. -->";

    private static final int SEARCHED_BYTES = 64 << 10;

    private HandoutMark() {}

    public static boolean isIn(Path folder) {
        Path file = folder.resolve(FILE);
        if (!file.toFile().isFile()) {
            return false;
        }
        try {
            return Text.opening(file, SEARCHED_BYTES).contains(MARK);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
