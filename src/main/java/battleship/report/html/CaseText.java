package battleship.report.html;

import battleship.io.text.Text;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * A case's input, for a student to copy.
 *
 * @param cut the case is too long for a page, and this is only its start
 */
record CaseText(String text, boolean cut) {
    private static final int MOST_BYTES = 64 * 1024;

    /** Part of a case cannot be run, so a glimpse is enough. */
    private static final int GLIMPSE = 500;

    /** Empty if the file has gone since it was graded, which should not cost anyone their page. */
    static Optional<CaseText> of(TestCase input) {
        try (InputStream in = input.open()) {
            byte[] start = in.readNBytes(MOST_BYTES + 1);
            boolean cut = start.length > MOST_BYTES;
            String text = Text.decode(Text.cleaned(start));
            return Optional.of(new CaseText(cut ? text.substring(0, Math.min(GLIMPSE, text.length())) : text, cut));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
