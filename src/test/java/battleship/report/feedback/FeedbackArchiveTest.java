package battleship.report.feedback;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.io.file.AtomicFile;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.support.Results;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each importer's rule is written out here as its source or manual has it, and applied to the archive. */
class FeedbackArchiveTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void moodleFindsEachParticipantByTheSecondPartOfAName() throws IOException {
        Map<String, String> archive = archiveFor(
                "Ann Lee_11_assignsubmission_file/main.py",
                "Ann Lee_12_assignsubmission_file/main.py",
                "Bo_7_Day_13_assignsubmission_file/a_14_b.py",
                "~Cy Zając_14_assignsubmission_file_main.py");

        assertThat(delivered(archive, name -> {
                    String[] parts = name.split("_", 5);
                    boolean isTaken = !name.matches("[.~].*|.*/.*")
                            && parts[2].equals("assignsubmission")
                            && parts[3].equals("file");
                    return isTaken ? parts[1] : "nobody";
                }))
                .containsOnly(
                        entry("11", "for 11"), entry("12", "for 12"), entry("13", "for 13"), entry("14", "for 14"));
    }

    @Test
    void canvasFindsEachUserAndUploadByTheFirstTwoNumbersOfAName() throws IOException {
        Map<String, String> archive = archiveFor(
                "leeann_11_501_main.py",
                "leeann_12_502_main-1.py",
                "daybo_LATE_13_503_report.pdf",
                "daybo_LATE_13_504_11_501_game.cc",
                "zajaccy_14_505_link_list.py",
                "eddi_15_text.html");

        assertThat(delivered(archive, name -> {
                    List<String> parts = List.of(name.split("_", -1));
                    List<String> numbers =
                            parts.stream().filter(part -> part.matches("\\d+")).toList();
                    return parts.get(parts.size() - 1).startsWith("link")
                            ? "nobody"
                            : numbers.get(0) + " " + numbers.get(1);
                }))
                .containsOnly(
                        entry("11 501", "for 11"),
                        entry("12 502", "for 12"),
                        entry("13 504", "for 13"),
                        entry("14 505", "for 14"));
        assertThat(archive.values()).allMatch(text -> text.matches("(?s)(#|//) Feedback.*\ncode\n"));
    }

    @Test
    void brightspaceFindsEachStudentByTheNameOfTheirUpload() throws IOException {
        String first = "11-9 - Ann Lee - Oct 1, 2026 900 AM";
        String second = "12-9 - Ann Lee - Oct 2, 2026 900 AM";

        Map<String, String> archive = archiveFor(first + "/main.py", second + " - main.py");

        assertThat(delivered(
                        archive,
                        name -> name.startsWith(first + "/")
                                ? "11"
                                : name.startsWith(second + " - ") ? "12" : "nobody"))
                .containsOnly(entry("11", "for 11"), entry("12", "for 12"));
    }

    @Test
    void aCommentLeavesEveryByteOfTheSourceAndWhatMustComeFirst() throws IOException {
        String source = "#!/usr/bin/python3\r\n# coding: latin-1\r\nprint('é')\r\n";

        String commented =
                new String(CommentedSource.of(source.getBytes(ISO_8859_1), "#", List.of("It prints `é`.")), ISO_8859_1);

        assertThat(commented.lines().filter(line -> !line.startsWith("#"))).containsExactly("print('é')");
        assertThat(commented)
                .startsWith("#!/usr/bin/python3\r\n# coding: latin-1\r\n# Feedback")
                .endsWith("# It prints `é`.\r\nprint('é')\r\n");
    }

    @Test
    void whatAProgramPrintedCannotLeaveTheComment() throws IOException {
        byte[] commented = CommentedSource.of("int x;\n".getBytes(UTF_8), "//", List.of("It prints \\u000a and \\"));

        assertThat(new String(commented, UTF_8)).doesNotContain("\\").endsWith("\nint x;\n");
    }

    /** Whose feedback each recipient gets. Two files for one recipient fail. */
    private static Map<String, String> delivered(Map<String, String> archive, UnaryOperator<String> recipientOf) {
        return archive.entrySet().stream()
                .collect(Collectors.toMap(
                        file -> recipientOf.apply(file.getKey()),
                        file -> Pattern.compile("for \\d+")
                                .matcher(file.getValue())
                                .results()
                                .map(MatchResult::group)
                                .collect(Collectors.joining())));
    }

    private Map<String, String> archiveFor(String... files) throws IOException {
        Stream.of(files).forEach(file -> tree.with("download/" + file, "code\n"));
        Download download = Download.at(tree.path("download"), warning -> {});
        try (AtomicFile file = AtomicFile.create(tree.path("feedback.zip"))) {
            new FeedbackArchive(file, download.platform(), download.submissions(), LanguageTable.of(null, false))
                    .write(download.submissions().stream().map(submission -> {
                        String text = "for " + submission.student().id();
                        return new Feedback(
                                Results.graded(submission.student()),
                                out -> out.write(text.getBytes(UTF_8)),
                                List.of(text));
                    }));
        }
        Map<String, String> entries = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(tree.path("feedback.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return entries;
    }
}
