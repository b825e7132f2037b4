package battleship.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Text;
import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * A page's template with its styles and scripts. Mustache escapes every value but these and the data, and the page's
 * policy lets nothing else run or load.
 */
record Template(String name, List<String> styles, List<String> scripts) {

    static final Template GRADING = new Template(
            "grading",
            List.of("page", "findings", "grading", "student", "board", "replay"),
            List.of("dom", "text", "names", "board", "replay", "failure", "student", "grid", "grading"));
    static final Template LOAD =
            new Template("load", List.of("page", "chart", "load"), List.of("dom", "chart", "load"));
    static final Template TOURNAMENT = new Template(
            "tournament",
            List.of("page", "findings", "chart", "board", "tournament"),
            List.of("dom", "text", "chart", "board", "heat", "game", "tournament"));

    public record Frame(String style, String styleHash, String script, String scriptHash, String data) {}

    private static final MustacheFactory MUSTACHE = new DefaultMustacheFactory("battleship/report/html");

    void write(Object values, ScriptJson data, OutputStream out) throws IOException {
        String style = joined(styles, ".css");
        String script = "\"use strict\";\n" + joined(scripts, ".js");
        Frame frame = new Frame(style, hash(style), script, hash(script), data.text());
        StringWriter page = new StringWriter();
        MUSTACHE.compile(name + ".mustache").execute(page, new Object[] {frame, values});
        out.write(page.toString().getBytes(UTF_8));
    }

    private static String joined(List<String> names, String extension) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String each : names) {
            String text = IOUtils.resourceToString("/battleship/report/html/" + each + extension, UTF_8);
            // A browser hashes the text with its line ends as LF, however the source was checked out.
            all.append(Text.withLineFeeds(text)).append('\n');
        }
        return all.toString();
    }

    private static String hash(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
