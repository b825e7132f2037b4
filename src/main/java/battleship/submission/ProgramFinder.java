package battleship.submission;

import battleship.build.BuildPlan;
import battleship.build.Executable;
import battleship.build.SourceFiles;
import battleship.io.Messages;
import battleship.io.Shutdown;
import battleship.io.TempFiles;
import battleship.language.LanguageTable;
import battleship.language.Placeholder;
import battleship.language.ProgrammingLanguage;
import battleship.testcase.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what may be the program among a student's files. It only narrows and orders: the test cases decide. */
public final class ProgramFinder {
    private static final int MOST_CANDIDATES = 6;
    private static final int MOST_SET_ASIDE = 3;
    private static final int MOST_NAMED = 3;
    private static final Path RUN = Path.of("run");
    private static final Pattern BUILD_SCRIPT = Pattern.compile(
            "(?i)(?:.*/)?(?:(?:setup|conftest|noxfile|__init__)\\.py|build\\.rs"
                    + "|gradlew|mvnw|configure|(?:build|compile|clean|install)\\.sh|[^/]*\\.config\\.[cm]?js|(?:bin|scripts)/(?:pip|activate)[^/]*)");
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "(?i).*\\.(?:cs|s|asm|vb|fs|kts?|scala|groovy|clj|ts|dart|swift|m|rb|php|pl|lua|r|jl|hs|ml|pas|f90|zig|nim|exs?|erl|rkt|lisp|ipynb|pyw)(?:\\.txt)?");
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("(?i).*\\.(?:rar|7z|bz2|xz|zst|(?<!\\.tar\\.)gz)");

    private final Submission submission;
    private final SubmissionFiles files;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Path> others = new ArrayList<>();
    private final SourceGraph graph;

    /** An entry with all that it uses. */
    private record Start(SourceFile entry, List<SourceFile> used) {
        long size() {
            return used.stream().mapToLong(SourceFile::size).sum();
        }

        long order() {
            return used.stream()
                    .mapToLong(source -> source.item().order())
                    .max()
                    .orElseThrow();
        }
    }

    private ProgramFinder(Submission submission, SubmissionFiles files, LanguageTable languages) throws IOException {
        this.submission = submission;
        this.files = files;
        Set<String> names = files.items().keySet().stream()
                .flatMap(SourceFile::lowerNamesAlong)
                .flatMap(name -> Stream.of(name, FileNames.stem(name)))
                .collect(Collectors.toSet());
        for (Path file : files.items().keySet()) {
            Optional<ProgrammingLanguage> language = languages.of(file);
            if (language.isPresent() || Executable.isExecutable(files.folder().resolve(file))) {
                sources.add(SourceFile.read(files, file, language.orElse(ProgrammingLanguage.EXECUTABLE), names));
            } else {
                others.add(file);
            }
        }
        this.graph = new SourceGraph(sources);
    }

    /** Copies the submission's files into new folders within {@code parent}: one for each candidate, which is built there. */
    public static Candidates find(Submission submission, LanguageTable languages, Path parent) throws IOException {
        Path folder = newFolder(parent);
        try {
            SubmissionFiles files = new SubmissionFiles(submission.uploads(), folder, languages);
            SourceRepair.apply(files, languages);
            return new ProgramFinder(submission, files, languages).candidates();
        } finally {
            TempFiles.remove(folder);
        }
    }

    private Candidates candidates() throws IOException {
        List<Start> all = entries().stream()
                .map(entry -> new Start(entry, graph.usedFrom(entry)))
                .sorted(Comparator.comparing(
                                (Start start) -> !start.entry().path().equals(RUN))
                        .thenComparing(Comparator.comparingLong(Start::size).reversed())
                        .thenComparing(start -> start.entry().item().shown().length()))
                .toList();
        List<Start> current = narrowed(all, start -> !start.entry().setAside());
        // A program that the last upload does not touch is an earlier attempt.
        long last = current.stream().mapToLong(Start::order).max().orElse(0);
        List<Start> largestFirst = narrowed(current, start -> start.order() == last);
        List<Candidates.Candidate> programs = new ArrayList<>();
        for (Start start : largestFirst.stream().limit(MOST_CANDIDATES).toList()) {
            programs.addAll(candidatesOf(start, false));
        }
        List<Candidates.Candidate> setAside = new ArrayList<>();
        for (Start start : all.stream()
                .filter(start -> !largestFirst.contains(start))
                .limit(MOST_SET_ASIDE)
                .toList()) {
            setAside.add(candidatesOf(start, current.contains(start)).get(0));
        }
        List<String> untried = new ArrayList<>();
        note(untried, othersNamed(OTHER_LANGUAGE), "no known language; --languages can add one");
        note(
                untried,
                shown(largestFirst.stream().skip(MOST_CANDIDATES).map(Start::entry)),
                "not tried, as only the " + MOST_CANDIDATES + " largest programs are");
        List<String> unread = new ArrayList<>(files.unread());
        note(unread, othersNamed(OTHER_ARCHIVE), "only zip, tar and tar.gz can be unpacked");
        return new Candidates(
                files.items().values().stream()
                        .map(SubmissionFiles.Item::shown)
                        .sorted()
                        .toList(),
                programs,
                setAside,
                unread,
                untried);
    }

    /** The files that a program could start in. Where there is none, the compiler is left to say what is missing. */
    private List<SourceFile> entries() {
        List<SourceFile> own = sources.stream()
                .filter(source -> !source.language().isHeader(source.path()))
                .filter(source -> sources.size() == 1
                        || !BUILD_SCRIPT.matcher(source.item().shown()).matches())
                .toList();
        // A binary beside sources was built from some earlier state of them.
        List<SourceFile> current = narrowed(
                own,
                source -> source.path().equals(RUN)
                        || !source.language().equals(ProgrammingLanguage.EXECUTABLE)
                        || Executable.isScript(files.folder().resolve(source.path())));
        List<SourceFile> withMain =
                current.stream().filter(source -> source.mains() > 0).toList();
        return withMain.isEmpty()
                ? current.stream().max(Comparator.comparingLong(SourceFile::size)).stream()
                        .toList()
                : withMain;
    }

    /** A program that reads a leftover input.txt where there is one, and otherwise stdin, is tried both ways. */
    private List<Candidates.Candidate> candidatesOf(Start start, boolean earlierUpload) throws IOException {
        SourceFile entry = start.entry();
        String shown = entry.item().shown();
        Set<String> named = start.used().stream()
                .flatMap(source -> source.namesInStrings().stream())
                .collect(Collectors.toSet());
        // A program may add a folder of its sources to its search path, by a relative name.
        Stream<Path> inNamedFolders = sources.stream()
                .map(SourceFile::path)
                .filter(source ->
                        SourceFile.lowerNamesAlong(SourceFile.folderOf(source)).anyMatch(named::contains));
        Map<String, String> data = DataFiles.of(
                entry.path(),
                named,
                Stream.concat(others.stream(), inNamedFolders).toList(),
                files.folder());
        boolean namesData =
                data.values().stream().anyMatch(file -> named.contains(SourceFile.lowerName(Path.of(file))));
        int mains = entry.language().run().contains(Placeholder.CLASS.toString())
                ? Math.min(entry.mains(), MOST_CANDIDATES)
                : 1;
        List<Candidates.Candidate> candidates = new ArrayList<>();
        for (int main = 0; main < Math.max(1, mains); main++) {
            String label = mains > 1 ? shown + " (main " + (main + 1) + " of " + mains + ")" : shown;
            candidates.add(new Candidates.Candidate(shown, label, earlierUpload, copy(entry, main, data)));
            if (namesData) {
                candidates.add(new Candidates.Candidate(
                        shown, label + " without its data files", earlierUpload, copy(entry, main, Map.of())));
            }
        }
        return candidates;
    }

    private SourceFiles copy(SourceFile entry, int main, Map<String, String> data) throws IOException {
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
                graph.sourceSets(entry).stream().map(ProgramFinder::texts).toList(),
                texts(graph.includeFolders(entry)),
                data);
        return new SourceFiles(
                submission.name(),
                submission.origin(),
                folder,
                texts(files.items().keySet()),
                plan);
    }

    private List<String> othersNamed(Pattern name) {
        return texts(others).stream().filter(name.asMatchPredicate()).toList();
    }

    private static void note(List<String> notes, List<String> names, String reason) {
        if (!names.isEmpty()) {
            notes.add(Messages.list(names, MOST_NAMED) + ": " + reason);
        }
    }

    /** The preferred files, unless there are none. */
    private static <T> List<T> narrowed(List<T> all, Predicate<T> preferred) {
        return all.stream().anyMatch(preferred) ? all.stream().filter(preferred).toList() : all;
    }

    private static List<String> shown(Stream<SourceFile> sources) {
        return sources.map(source -> source.item().shown()).toList();
    }

    private static List<String> texts(Collection<Path> paths) {
        return paths.stream().map(Path::toString).toList();
    }

    private static Path newFolder(Path parent) throws IOException {
        return Shutdown.unlessExiting(() -> Files.createTempDirectory(parent, "program-"));
    }
}
