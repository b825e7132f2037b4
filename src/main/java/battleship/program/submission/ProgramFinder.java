package battleship.program.submission;

import battleship.io.error.UserException;
import battleship.io.file.FileNames;
import battleship.io.file.TempFiles;
import battleship.io.message.Messages;
import battleship.program.build.Executable;
import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
    /** All those of Kattis's table, and some more. */
    private static final Pattern OTHER_LANGUAGE = Pattern.compile("(?i).*\\.(?:"
            + "ad[bs]|a68|apl|sh|cob|cr|cs|d|dart|exs?|erl|fth|4th|forth|frt|f90|fs|ss|hs|jl|kts?|lisp|cl|lua|mod|def|nim|m|ml"
            + "|odin|pas|p[lm]|php|rkt|rb|scala|sim|st|sno|swift|ts|vb|zig|s|asm|groovy|clj|r|ipynb|pyw)(?:\\.txt)?");

    private static final Pattern NO_PROGRAM = Pattern.compile("(?i)(?:.*/)?(?:go\\.mod|(?:run|make|test)[^/]*\\.sh)");
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("(?i).*\\.(?:rar|7z|bz2|xz|zst|(?<!\\.tar\\.)gz)");

    private final SubmissionFiles files;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Path> others = new ArrayList<>();
    private final SourceGraph graph;
    private final CandidateCopies copies;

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

    private ProgramFinder(Submission submission, SubmissionFiles files, LanguageTable languages, EntryPoint stated)
            throws IOException {
        this.files = files;
        Set<String> names = files.items().keySet().stream()
                .flatMap(SourceFile::lowerNamesAlong)
                .flatMap(name -> Stream.of(name, FileNames.stem(name)))
                .collect(Collectors.toSet());
        for (Path file : files.items().keySet()) {
            Optional<ProgrammingLanguage> language =
                    stated.languageOf(file, files.items().size() == 1, languages);
            if (language.isPresent() || Executable.isExecutable(files.folder().resolve(file))) {
                sources.add(SourceFile.read(files, file, language.orElse(ProgrammingLanguage.EXECUTABLE), names));
            } else {
                others.add(file);
            }
        }
        this.graph = new SourceGraph(sources);
        this.copies = new CandidateCopies(submission, files, sources, others, graph);
    }

    /**
     * Copies the submission's files into new folders within {@code parent}: one for each candidate, which is built there. With an
     * entry point, there is one candidate or the reason why there is none.
     */
    public static Candidates find(
            Submission submission, Optional<EntryPoint> entry, LanguageTable languages, Path parent)
            throws IOException {
        Path folder = CandidateCopies.newFolder(parent);
        try {
            SubmissionFiles files = new SubmissionFiles(submission.uploads(), folder, languages);
            SourceRepair.apply(files, languages);
            ProgramFinder finder = new ProgramFinder(submission, files, languages, entry.orElse(EntryPoint.DEFAULT));
            return entry.isPresent() ? finder.candidateAt(entry.get()) : finder.candidates();
        } finally {
            TempFiles.remove(folder);
        }
    }

    private Candidates candidateAt(EntryPoint stated) throws IOException {
        // A file that holds several candidates is named with the words that tell them apart.
        for (SourceFile source : sources) {
            if (stated.name().startsWith(source.item().shown() + " ")) {
                List<Candidates.Candidate> labelled = copies.candidatesOf(source, false).stream()
                        .filter(one -> one.label().equals(stated.name()))
                        .toList();
                if (!labelled.isEmpty()) {
                    return new Candidates(shownFiles(), labelled, List.of(), List.of(), List.of());
                }
            }
        }
        EntryPoint.Found found;
        try {
            found = stated.among(sources, inOtherLanguages(), files.folder());
        } catch (UserException unclear) {
            return new Candidates(shownFiles(), List.of(), List.of(), List.of(unclear.getMessage()), List.of());
        }
        return new Candidates(shownFiles(), List.of(copies.candidateOf(found)), List.of(), List.of(), List.of());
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
            programs.addAll(copies.candidatesOf(start.entry(), false));
        }
        List<Candidates.Candidate> setAside = new ArrayList<>();
        for (Start start : all.stream()
                .filter(start -> !largestFirst.contains(start))
                .limit(MOST_SET_ASIDE)
                .toList()) {
            setAside.add(
                    copies.candidatesOf(start.entry(), current.contains(start)).get(0));
        }
        List<String> untried = new ArrayList<>();
        note(untried, inOtherLanguages(), "no known language; --languages can add one");
        note(
                untried,
                shown(largestFirst.stream().map(Start::entry).filter(SourceFile::asksForPython2)),
                "its first line asks for Python 2, and it was run as Python 3");
        note(
                untried,
                shown(largestFirst.stream().skip(MOST_CANDIDATES).map(Start::entry)),
                "not tried, as only the " + MOST_CANDIDATES + " largest programs are");
        List<String> unread = new ArrayList<>(files.unread());
        note(unread, othersNamed(OTHER_ARCHIVE), "only zip, tar and tar.gz can be unpacked");
        return new Candidates(shownFiles(), programs, setAside, unread, untried);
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

    private List<String> shownFiles() {
        return files.items().values().stream()
                .map(SubmissionFiles.Item::shown)
                .sorted()
                .toList();
    }

    /** A compiler leaves a list of dependencies beside an object file, and that is no program in D. */
    private List<String> inOtherLanguages() {
        return othersNamed(OTHER_LANGUAGE).stream()
                .filter(file -> !BUILD_SCRIPT.matcher(file).matches()
                        && !NO_PROGRAM.matcher(file).matches())
                .filter(file -> !others.contains(Path.of(FileNames.stem(file) + ".o")))
                .toList();
    }

    private List<String> othersNamed(Pattern name) {
        return others.stream()
                .map(Path::toString)
                .filter(name.asMatchPredicate())
                .toList();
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
}
