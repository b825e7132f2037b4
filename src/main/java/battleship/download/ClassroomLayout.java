package battleship.download;

import battleship.submission.Platform;
import battleship.submission.Student;
import battleship.submission.Submission;
import battleship.submission.Upload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** GitHub Classroom: a clone {@code battleship-aadams} for each student, usually in {@code battleship-submissions}. */
final class ClassroomLayout implements Layout {
    private static final String SUFFIX = "submissions";

    @Override
    public List<Submission> take(List<Path> entries) {
        List<Path> folders = entries.stream().filter(Files::isDirectory).toList();
        String prefix = folders.isEmpty() ? "" : assignmentOf(folders);
        List<Submission> submissions = new ArrayList<>();
        for (Path folder : folders) {
            String name = Layout.nameOf(folder);
            if (!prefix.isEmpty() && name.startsWith(prefix) && entries.remove(folder)) {
                String login = name.substring(prefix.length());
                Student student = new Student(name, name, name, Platform.CLASSROOM, login, null, null);
                submissions.add(new Submission(student, folder.toString(), List.of(Upload.of(folder))));
            }
        }
        return submissions;
    }

    /** The assignment's name with its dash: from the folder above, or else what the names of several clones share. */
    private static String assignmentOf(List<Path> folders) {
        String above =
                Layout.nameOf(folders.get(0).toAbsolutePath().resolve("..").normalize());
        if (above.endsWith("-" + SUFFIX)) {
            return above.substring(0, above.length() - SUFFIX.length());
        }
        boolean clones = folders.size() > 1
                && folders.stream()
                        .anyMatch(folder ->
                                Files.exists(folder.resolve(".git")) || Files.exists(folder.resolve(".github")));
        String prefix = clones ? Layout.nameOf(folders.get(0)) : "";
        for (Path folder : folders) {
            while (!Layout.nameOf(folder).startsWith(prefix)) {
                prefix = prefix.substring(0, prefix.length() - 1);
            }
        }
        return prefix.substring(0, prefix.lastIndexOf('-') + 1);
    }
}
