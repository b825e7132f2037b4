package battleship.program.submission;

import battleship.io.file.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a submission's sources use which, as far as their names tell. */
final class SourceGraph {
    private static final Pattern COPY = Pattern.compile("(?i)\\(\\d+\\)|\\bcopy\\b|_copy|-info\\.java$");

    private final List<SourceFile> sources;
    private final Map<String, List<SourceFile>> byStem;

    SourceGraph(List<SourceFile> sources) {
        this.sources = sources;
        this.byStem = sources.stream().collect(Collectors.groupingBy(source -> FileNames.stem(source.name())));
    }

    /** The entry first, and then all that it uses, directly or not. A header brings the source of the same name. */
    List<SourceFile> usedFrom(SourceFile entry) {
        List<SourceFile> used = new ArrayList<>(List.of(entry));
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        for (int i = 0; i < used.size(); i++) {
            used.get(i).words().stream()
                    .flatMap(word -> byStem.getOrDefault(word, List.of()).stream())
                    .filter(source -> belongsWith(entry, source))
                    .sorted(preferredBy(entry))
                    .forEachOrdered(source -> {
                        if (names.add(source.name())) {
                            used.add(source);
                        }
                    });
        }
        return used;
    }

    /**
     * The sets of files to compile an entry with, the likeliest first. Names do not tell whether a file is a needed part or
     * a stray draft, so the compiler does.
     */
    List<List<Path>> sourceSets(SourceFile entry) {
        List<SourceFile> used = usedFrom(entry);
        List<SourceFile> all = sources.stream()
                .filter(source -> belongsWith(entry, source) && (!source.setAside() || isBeside(entry, source)))
                .filter(source -> !COPY.matcher(source.item().shown()).find())
                .sorted(preferredBy(entry))
                .toList();
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        List<SourceFile> parts = all.stream()
                .filter(source -> source.mains() == 0 && names.add(source.name()))
                .toList();
        List<SourceFile> likeliest =
                Stream.concat(used.stream(), parts.stream()).toList();
        Set<String> included = entry.language().headers().isEmpty()
                ? Set.of()
                : used.stream().flatMap(source -> source.words().stream()).collect(Collectors.toSet());
        return Stream.of(likeliest, used, parts, all)
                .map(set -> Stream.concat(
                                Stream.of(entry.path()),
                                set.stream()
                                        .filter(source -> entry.language().compiles(source.path())
                                                && !included.contains(source.name()))
                                        .map(SourceFile::path)
                                        .sorted())
                        .distinct()
                        .toList())
                .distinct()
                .toList();
    }

    /** The folders that hold headers and those above them, nearest first. */
    List<Path> includeFolders(SourceFile entry) {
        return sources.stream()
                .filter(source -> entry.language().isHeader(source.path()))
                .sorted(preferredBy(entry))
                .flatMap(header -> Stream.iterate(header.path().getParent(), Objects::nonNull, Path::getParent))
                .distinct()
                .toList();
    }

    private static boolean belongsWith(SourceFile entry, SourceFile source) {
        return entry.language().compiles(source.path()) || entry.language().isHeader(source.path());
    }

    /** What lies beside a test or an old copy is its own, should that be all there is. */
    private static boolean isBeside(SourceFile entry, SourceFile source) {
        return entry.setAside() && SourceFile.folderOf(entry.path()).equals(SourceFile.folderOf(source.path()));
    }

    private static Comparator<SourceFile> preferredBy(SourceFile entry) {
        return Comparator.comparing((SourceFile source) -> source.setAside() && !entry.setAside())
                .thenComparing(SourceFile::path, SourceFile.nearestTo(entry.path()));
    }
}
