package battleship.program.download;

import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A file, folder or archive for each student, under their name. A report or a header goes with the program beside it. */
final class PlainFolder {
    /** What teachers keep beside the submissions. Any other file is a student's, and gets a row even if it is no program. */
    private static final Pattern PAPERWORK =
            Pattern.compile("(?i)readme(\\..*)?|thumbs\\.db|desktop\\.ini|.*\\.(md|csv|tsv|json|xml|html|xlsx?)");

    private static final Pattern NO_PROGRAM = Pattern.compile(
            "(?i)(?!.*\\.(py|c|cc|cpp|java|js|rs|go)\\.txt$).*\\.(pdf|docx?|odt|rtf|pages|tex|pptx?|txt|png|jpe?g|h|hh|hpp|dat|in|out)");
    private static final Pattern CALLED_A_REPORT = Pattern.compile("[-_. ]+(report|write-?up|readme|notes)$");

    private PlainFolder() {}

    static boolean isPaperwork(Path entry) {
        return PAPERWORK.matcher(Layout.nameOf(entry)).matches() && !Files.isDirectory(entry);
    }

    static List<Submission> submissions(List<Path> entries, Consumer<Path> skipped) {
        List<Path> programs = entries.stream().filter(PlainFolder::mayBeProgram).toList();
        Map<Path, List<Upload>> uploads = new LinkedHashMap<>();
        Map<String, List<Path>> owners = new HashMap<>();
        Map<String, List<Path>> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Path program : programs) {
            uploads.put(program, new ArrayList<>(List.of(Upload.of(program))));
            String name = Submission.at(program).name();
            owners.computeIfAbsent(name, first -> new ArrayList<>()).add(program);
            inAnyCase.computeIfAbsent(name, first -> new ArrayList<>()).add(program);
        }
        for (Path other :
                entries.stream().filter(entry -> !uploads.containsKey(entry)).toList()) {
            String name = Submission.at(other).name();
            List<Path> own = owners.getOrDefault(name, inAnyCase.getOrDefault(studentOf(name), List.of()));
            if (!own.isEmpty()) {
                own.forEach(owner -> Objects.requireNonNull(uploads.get(owner)).add(Upload.of(other)));
            } else if (isPaperwork(other)) {
                skipped.accept(other);
            } else {
                uploads.put(other, new ArrayList<>(List.of(Upload.of(other))));
                owners.put(name, List.of(other));
                inAnyCase.putIfAbsent(name, List.of(other));
            }
        }
        return uploads.entrySet().stream()
                .map(own -> new Submission(
                        Submission.at(own.getKey()).student(), own.getKey().toString(), own.getValue()))
                .toList();
    }

    private static String studentOf(String document) {
        return CALLED_A_REPORT.matcher(document.toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    static boolean mayBeProgram(Path entry) {
        return Files.isDirectory(entry)
                || !(isPaperwork(entry)
                        || NO_PROGRAM.matcher(Layout.nameOf(entry)).matches());
    }
}
