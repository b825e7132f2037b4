package battleship.program.download;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** GitHub Classroom: a clone {@code battleship-aadams} for each student, usually in {@code battleship-submissions}. */
final class ClassroomLayout implements Layout {
    private static final String SUFFIX = "submissions";

    /** What Classroom adds when a student accepts again. A login may end so too. */
    private static final Pattern ACCEPTED_AGAIN = Pattern.compile("-\\d{1,2}$");

    @Override
    public List<Submission> take(List<Path> entries) {
        List<Path> folders = entries.stream().filter(Files::isDirectory).toList();
        String prefix = folders.isEmpty() ? "" : assignmentOf(folders);
        Set<String> names = folders.stream().map(Layout::nameOf).collect(Collectors.toSet());
        List<Submission> submissions = new ArrayList<>();
        Set<Path> taken = new HashSet<>();
        for (Path folder : folders) {
            String name = Layout.nameOf(folder);
            if (!prefix.isEmpty() && name.startsWith(prefix)) {
                String login = name.substring(prefix.length());
                String first = ACCEPTED_AGAIN.matcher(login).replaceFirst("");
                String otherLogin = !first.equals(login) && names.contains(prefix + first) ? first : null;
                Student student = new Student(name, name, name, Platform.CLASSROOM, login, otherLogin, null, null);
                submissions.add(new Submission(student, folder.toString(), List.of(Upload.of(folder))));
                taken.add(folder);
            }
        }
        entries.removeAll(taken);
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
