package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the commands that the README and the manual show, as a reader would in one clone. */
class DocsIT extends EndToEnd {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^(<!-- not run: [^\\n]+ -->\\n)?```sh\\n(.*?)^```");

    /** Most examples show a faulty program, or a limit that a busy machine may break. */
    private static final String STOP_AT_A_FAILURE = """
            trap 'code=$?; [[ $code = 1 && $BASH_COMMAND =~ --(program|submissions|max-) ]] || exit $code' ERR
            """;

    private final Set<String> done = new HashSet<>();

    @Test
    @Timeout(480)
    void everyCommandWorksAsItIsWritten() throws Exception {
        needs("python3", "g++", "bwrap");
        shell("""
                P='%s'; cp -r "$P/docs" "$P/examples" "$P/inputs" "$P/outputs" . && ln -s "$B" . && mkdir target
                ln -s "$P/target/battleship.jar" "$P"/target/battleship-*.tar.gz target
                """.formatted(PROJECT));
        Tree examples = new Tree(tree.path("docs"));
        List<String> before = examples.files("");

        String readme = follow(PROJECT.resolve("README.md"));
        Map<String, String> printed = new HashMap<>();
        for (String page : before.stream().filter(name -> name.endsWith(".md")).toList()) {
            printed.put(page, follow(examples.path(page)));
        }

        String download = printed.get("grading-a-class.md");
        assertThat(examples.read("grading-a-class.md"))
                .contains(
                        between(download, "Student ", "\nMost often failed"),
                        between(download, "upload.csv: ", "\n"),
                        tree.read("target/upload.csv"));
        assertThat(Files.readString(PROJECT.resolve("README.md")))
                .contains(
                        between(readme, "Case 19 fails", "\nSaved"),
                        between(readme, "logic    The program gives", "\n"));
        assertThat(examples.files("")).isEqualTo(before);
    }

    /** Returns what the page's commands print. */
    private String follow(Path page) throws Exception {
        StringBuilder printed = new StringBuilder();
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            List<String> commands = block.group(2)
                    .replace("\\\n", "")
                    .lines()
                    .map(line -> line.replaceFirst(" +# .*", ""))
                    .filter(command -> block.group(1) == null && !command.startsWith("mvn ") && !done.contains(command))
                    .toList();
            done.addAll(commands);
            String script = String.join("\n", commands);
            Finished run = finish(
                    new ProcessBuilder("bash", "-c", STOP_AT_A_FAILURE + script + "\nwait")
                            .directory(tree.root().toFile()),
                    "");
            assertThat(run.code())
                    .as("%s:%n%s%n%s%s", page.getFileName(), script, run.out(), run.err())
                    .isZero();
            printed.append(run.out());
        }
        return printed.toString();
    }

    private static String between(String text, String first, String next) {
        assertThat(text).contains(first);
        return text.substring(text.indexOf(first), text.indexOf(next, text.indexOf(first)));
    }
}
