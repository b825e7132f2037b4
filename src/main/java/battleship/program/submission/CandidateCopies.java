package battleship.program.submission;

import battleship.io.Shutdown;
import battleship.program.build.BuildPlan;
import battleship.program.build.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the candidates that start in a file, each with a copy of the submission and a plan to build it there.
 *
 * @param others the files that are no sources
 */
record CandidateCopies(
        Submission submission, SubmissionFiles files, List<SourceFile> sources, List<Path> others, SourceGraph graph) {
    private static final int MOST_MAINS = 6;

    Candidates.Candidate candidateOf(EntryPoint.Found found) throws IOException {
        SourceFile entry = found.file();
        String shown = entry.item().shown();
        return new Candidates.Candidate(
                shown, shown, false, copy(entry, 0, found.className(), dataOf(entry, namedFrom(entry))));
    }

    /** A program that reads a leftover input.txt where there is one, and otherwise stdin, is tried both ways. */
    List<Candidates.Candidate> candidatesOf(SourceFile entry, boolean earlierUpload) throws IOException {
        String shown = entry.item().shown();
        Set<String> named = namedFrom(entry);
        Map<String, String> data = dataOf(entry, named);
        boolean namesData =
                data.values().stream().anyMatch(file -> named.contains(SourceFile.lowerName(Path.of(file))));
        int mains = entry.language().startsAClass() ? Math.min(entry.mains(), MOST_MAINS) : 1;
        List<Candidates.Candidate> candidates = new ArrayList<>();
        for (int main = 0; main < Math.max(1, mains); main++) {
            String label = mains > 1 ? shown + " (main " + (main + 1) + " of " + mains + ")" : shown;
            candidates.add(new Candidates.Candidate(shown, label, earlierUpload, copy(entry, main, "", data)));
            if (namesData) {
                candidates.add(new Candidates.Candidate(
                        shown, label + " without its data files", earlierUpload, copy(entry, main, "", Map.of())));
            }
        }
        return candidates;
    }

    private Set<String> namedFrom(SourceFile entry) {
        return graph.usedFrom(entry).stream()
                .flatMap(source -> source.namesInStrings().stream())
                .collect(Collectors.toSet());
    }

    private Map<String, String> dataOf(SourceFile entry, Set<String> named) throws IOException {
        // A program may add a folder of its sources to its search path, by a relative name.
        Stream<Path> inNamedFolders = sources.stream()
                .map(SourceFile::path)
                .filter(source ->
                        SourceFile.lowerNamesAlong(SourceFile.folderOf(source)).anyMatch(named::contains));
        return DataFiles.of(
                entry.path(),
                named,
                Stream.concat(others.stream(), inNamedFolders).toList(),
                files.folder());
    }

    private SourceFiles copy(SourceFile entry, int main, String className, Map<String, String> data)
            throws IOException {
        Path folder = newFolder(Objects.requireNonNull(files.folder().getParent()));
        for (Path file : files.items().keySet()) {
            Shutdown.unlessExiting(() -> {
                Files.createDirectories(SourceFile.folderOf(folder.resolve(file)));
                return Files.copy(files.folder().resolve(file), folder.resolve(file));
            });
        }
        BuildPlan plan = new BuildPlan(
                entry.language(),
                entry.path().toString(),
                main,
                className,
                graph.sourceSets(entry).stream().map(CandidateCopies::texts).toList(),
                texts(graph.includeFolders(entry)),
                data,
                files.renamed());
        return new SourceFiles(
                submission.name(),
                submission.origin(),
                folder,
                texts(files.items().keySet()),
                plan);
    }

    private static List<String> texts(Collection<Path> paths) {
        return paths.stream().map(Path::toString).toList();
    }

    static Path newFolder(Path parent) throws IOException {
        return Shutdown.unlessExiting(() -> Files.createTempDirectory(parent, "program-"));
    }
}
