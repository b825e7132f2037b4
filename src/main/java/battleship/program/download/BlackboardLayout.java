package battleship.program.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Text;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Blackboard: {@code Battleship_aadams1_attempt_2026-10-05-23-41-07_main.py}, and a receipt for each attempt. Its words
 * are in the site's language, so only their places are relied on.
 */
final class BlackboardLayout implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?<student>.+?_.+?)_\\p{L}+_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");
    private static final Pattern NAME_AND_USERNAME = Pattern.compile("[^:]*: *(.*\\S) +\\(([^()]+)\\)");
    private static final int RECEIPT_BYTES = 1 << 20;

    @Override
    public List<Submission> take(List<Path> entries) throws IOException {
        Collection<List<Entry>> students = Layout.takeMatching(entries, NAME, name -> name.group("student"));
        List<Submission> submissions = new ArrayList<>();
        for (List<Entry> own : students) {
            String last = Collections.max(
                    own.stream().map(entry -> entry.name().group("time")).toList());
            submissions.add(submission(own.stream()
                    .filter(entry -> entry.name().group("time").equals(last))
                    .toList()));
        }
        return submissions;
    }

    private static Submission submission(List<Entry> attempt) throws IOException {
        List<String> receipt = receiptOf(attempt);
        List<Upload> uploads = attempt.stream()
                .filter(entry -> entry.name().group("file") != null)
                .map(entry -> Upload.of(entry.path(), originalName(entry.name(), receipt)))
                .toList();
        // Text that was typed in is part of the receipt.
        return Submission.of(
                student(attempt.get(0).name().group("student"), receipt),
                uploads.isEmpty() ? List.of(Upload.of(attempt.get(0).path())) : uploads);
    }

    private static List<String> receiptOf(List<Entry> attempt) throws IOException {
        for (Entry entry : attempt) {
            if (entry.name().group("file") == null) {
                try (InputStream in = Files.newInputStream(entry.path())) {
                    String text = new String(Text.cleaned(in.readNBytes(RECEIPT_BYTES)), UTF_8);
                    return Text.composed(text).lines().map(String::strip).toList();
                }
            }
        }
        return List.of();
    }

    /** Both the assignment's name and the username may hold underscores, and only the receipt tells where one ends. */
    private static Student student(String assignmentAndUsername, List<String> receipt) {
        Matcher named = NAME_AND_USERNAME.matcher(receipt.isEmpty() ? "" : receipt.get(0));
        if (named.matches()) {
            return Student.on(Platform.BLACKBOARD, named.group(1), named.group(2));
        }
        String username = assignmentAndUsername.substring(assignmentAndUsername.lastIndexOf('_') + 1);
        return Student.on(Platform.BLACKBOARD, username, username);
    }

    /** Blackboard changes spaces and accents in a name. The receipt has the original on the line above the new one. */
    private static String originalName(Matcher stored, List<String> receipt) {
        for (int line = receipt.size() - 1; line > 0; line--) {
            String original = receipt.get(line - 1).replaceFirst("^[^:]*: *(.*[/\\\\])?", "");
            if (receipt.get(line).endsWith(": " + stored.group()) && original.matches("[^./\\p{Cc}][^/\\p{Cc}]*")) {
                return original;
            }
        }
        return stored.group("file");
    }
}
