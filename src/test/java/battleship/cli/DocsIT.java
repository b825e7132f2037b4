package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands that the README and the manual show. Each page gets a fresh clone, as a reader may start on any. */
class DocsIT extends EndToEnd {

    private static final Pattern BLOCK = Pattern.compile("(?ms)^(<!-- not run: [^\\n]+ -->\\n)?```sh\\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]+))?\\)");

    /** Most examples show a faulty program, or a limit that a busy machine may break. */
    private static final String STOP_AT_A_FAILURE = """
            trap 'code=$?; [[ $code = 1 && $BASH_COMMAND =~ --(program|submissions|max-) ]] || exit $code' ERR
            """;

    static List<String> pages() throws IOException {
        Stream<String> manual = new Tree(PROJECT.resolve("docs"))
                .files("").stream().filter(name -> name.endsWith(".md")).map(name -> "docs/" + name);
        return Stream.concat(Stream.of("README.md"), manual).toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void everyCommandWorksAndPrintsWhatIsQuoted(String page) throws Exception {
        needs("python3", "g++", "bwrap");
        shell("""
                P='%s'; cp -r "$P/examples" "$P/inputs" "$P/outputs" . && ln -s "$B" . && mkdir target
                ln -s "$P/target/battleship.jar" "$P"/target/battleship-*.tar.gz target
                """.formatted(PROJECT));
        List<String> examples = tree.files("examples");

        String printed = follow(page);

        assertThat(tree.files("examples")).isEqualTo(examples);
        switch (page) {
            case "docs/teachers.md" ->
                assertThat(read(page))
                        .contains(
                                read("examples/assignment/exercise.yaml"),
                                between(printed, "Student ", "\n\n--verbose"),
                                between(printed, "upload.csv: ", "\n"),
                                tree.read("target/upload.csv"));
            case "docs/students.md" ->
                assertThat(read(page))
                        .contains(
                                between(printed, "WA repeated-hit", "\n    F "),
                                between(printed, "Case 19 fails", "\nSaved"));
            case "README.md" -> assertThat(read(page)).contains(between(printed, "Rank  Bot", "\n\n"));
            case "docs/findings.md" ->
                assertThat(read("README.md")).contains(between(printed, "logic    The program gives", "\n"));
            default -> {}
        }
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        for (String page : pages()) {
            Path from = PROJECT.resolve(page);
            for (MatchResult link : LINK.matcher(read(page)).results().toList()) {
                Path to = link.group(1).isEmpty() ? from : from.resolveSibling(link.group(1));
                assertThat(to).as("%s: %s", page, link.group()).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(to)).as("%s: %s", page, link.group()).contains(link.group(2));
                }
            }
        }
    }

    /** Returns what the page's commands print. */
    private String follow(String page) throws Exception {
        String script = BLOCK.matcher(read(page))
                .results()
                .filter(block -> block.group(1) == null)
                .flatMap(block -> block.group(2).lines())
                .filter(command -> !command.startsWith("mvn "))
                .collect(Collectors.joining("\n"));
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", STOP_AT_A_FAILURE + script + "\nwait");
        bash.environment().put("BATTLESHIP_JAR", JAR);
        Finished run = finish(bash.directory(tree.root().toFile()), "");
        assertThat(run.code())
                .as("%s:%n%s%n%s%s", page, script, run.out(), run.err())
                .isZero();
        return run.out();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String read(String page) throws IOException {
        return Files.readString(PROJECT.resolve(page));
    }

    private static String between(String text, String first, String next) {
        assertThat(text).contains(first);
        return text.substring(text.indexOf(first), text.indexOf(next, text.indexOf(first)));
    }
}
