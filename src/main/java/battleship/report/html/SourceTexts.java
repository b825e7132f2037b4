package battleship.report.html;

import battleship.grade.diagnosis.evidence.SourceLine;
import battleship.grade.result.GradedSubmission;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.text.Text;
import battleship.program.build.SourceFiles;
import battleship.program.language.ProgrammingLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The students' source files that fit on a class's page. The first files of all students go in before anyone's later ones. */
final class SourceTexts {
    private static final int ROOM = 2_500_000;
    private static final int LARGEST_FILE = 200_000;

    /** The {@code text} is null if the file was left out. */
    record FileJson(String name, @Nullable ScriptJson text) {}

    private final Map<String, List<FileJson>> byStudent = new HashMap<>();
    private long room = ROOM;
    private int leftOut;

    SourceTexts(List<GradedSubmission> submissions) {
        Map<GradedSubmission, Iterator<String>> waiting = new LinkedHashMap<>();
        submissions.stream()
                .filter(one -> one.source() != null)
                .forEach(one -> waiting.put(one, filesOf(one).iterator()));
        while (!waiting.isEmpty()) {
            waiting.values().removeIf(files -> !files.hasNext());
            waiting.forEach((one, files) -> read(Objects.requireNonNull(one.source()), files.next())
                    .ifPresent(byStudent.computeIfAbsent(one.student().name(), first -> new ArrayList<>())::add));
        }
    }

    List<FileJson> of(GradedSubmission submission) {
        return byStudent.getOrDefault(submission.student().name(), List.of());
    }

    Optional<String> omission() {
        return Optional.of(Messages.count(leftOut, "source file")).filter(text -> leftOut > 0);
    }

    /** Those that a finding names come first, and then the one in which the program starts. */
    private static List<String> filesOf(GradedSubmission submission) {
        SourceFiles source = Objects.requireNonNull(submission.source());
        ProgrammingLanguage language = source.plan().language();
        Set<String> named = submission.findings().stream()
                .flatMap(finding -> finding.place().stream())
                .map(SourceLine::file)
                .collect(Collectors.toSet());
        String entry = source.plan().entry();
        return source.files().stream()
                .filter(file ->
                        file.equals(entry) || language.compiles(Path.of(file)) || language.isHeader(Path.of(file)))
                .sorted(Comparator.comparing((String file) -> !named.contains(
                                String.valueOf(source.handedIn(file).getFileName())))
                        .thenComparing(file -> !file.equals(entry)))
                .toList();
    }

    /** Empty for a file that is no text, or that has gone, which should not cost anyone the page. */
    private Optional<FileJson> read(SourceFiles source, String file) {
        String name = Escaper.of(source.handedIn(file).toString());
        try (InputStream in = Files.newInputStream(source.folder().resolve(file), LinkOption.NOFOLLOW_LINKS)) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            String text = Text.decode(Text.cleaned(bytes));
            if (text.indexOf('\0') >= 0) {
                return Optional.empty();
            }
            ScriptJson json = ScriptJson.of(text.lines()
                    .map(line ->
                            Stream.of(line.split("\t", -1)).map(Escaper::of).collect(Collectors.joining("\t")))
                    .toList());
            boolean fits = bytes.length <= LARGEST_FILE && json.bytes() <= room;
            room -= fits ? json.bytes() : 0;
            leftOut += fits ? 0 : 1;
            return Optional.of(new FileJson(name, fits ? json : null));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
