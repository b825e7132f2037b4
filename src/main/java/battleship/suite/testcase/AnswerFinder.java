package battleship.suite.testcase;

import battleship.io.error.UserException;
import battleship.io.file.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a case's expected file by every judge's convention. Safe for several threads.
 *
 * <p>It remembers how each folder spells its expected files and not the files themselves, so a lookup is one probe and
 * memory does not grow with the suite.
 */
public final class AnswerFinder {

    static final Pattern INPUTS = Pattern.compile("(?i)in(|puts?)");

    /** How expected files are named in a folder: {@code NAME.out}, or with a prefix {@code output00.txt}. */
    private record Spelling(Folder folder, String prefix, String extension) {

        static final Comparator<Spelling> PREFERRED = Comparator.comparingInt(
                spelling -> FileNames.EXPECTED_EXTENSIONS.indexOf(spelling.extension.toLowerCase(Locale.ROOT)));

        /** {@code output1.txt} goes with {@code in1.txt} only where there is no {@code input1.txt}. */
        boolean suits(InputFile input) {
            if (prefix.isEmpty()) {
                return true;
            }
            String own = FileNames.inputPrefix(input.fileName());
            String counterpart = "in" + prefix.substring("out".length());
            return !own.isEmpty()
                    && (own.length() == counterpart.length()
                            || !input.folder()
                                    .file(counterpart + input.fileName().substring(own.length()))
                                    .isFile());
        }

        String nameFor(InputFile input) {
            String stem = FileNames.stem(input.fileName());
            return (prefix.isEmpty()
                            ? stem
                            : prefix
                                    + stem.substring(FileNames.inputPrefix(input.fileName())
                                            .length()))
                    + extension;
        }
    }

    private final TestSuite suite;
    private final @Nullable Path chosen;
    private final Map<Folder, List<Spelling>> spellings = new ConcurrentHashMap<>();

    /** Pairs by convention or, if a folder is {@code chosen}, with the tree there alone. */
    public AnswerFinder(TestSuite suite, @Nullable Path chosen) throws UserException {
        if (chosen != null && !Files.isDirectory(chosen)) {
            throw new UserException(chosen + ": no such folder of expected files");
        }
        this.suite = suite;
        this.chosen = chosen;
    }

    public Optional<AnswerFile> answerFor(InputFile input) {
        AnswerFile best = null;
        for (Spelling spelling : spellings.computeIfAbsent(input.folder(), this::spellingsFor)) {
            // Where NAME.in and NAME.inp stand side by side, NAME.cor is the answer to NAME.inp.
            boolean jutgePair = FileNames.endsWith(input.fileName(), ".inp")
                    == spelling.extension().equalsIgnoreCase(".cor");
            if (spelling.suits(input)
                    && spelling.folder().file(spelling.nameFor(input)).isFile()) {
                AnswerFile found = new AnswerFile(spelling.folder(), spelling.nameFor(input));
                if (jutgePair) {
                    return Optional.of(found);
                }
                best = best == null && !input.sharesStem() ? found : best;
            }
        }
        return Optional.ofNullable(best);
    }

    /** What {@link #answerFor} looks for, in words. */
    public String lookedFor(InputFile input) {
        String stem = FileNames.stem(input.fileName());
        String names = FileNames.inputPrefix(input.fileName()).isEmpty()
                ? stem + ".out, .ans, .cor, .expected or .a"
                : "out" + stem.substring("in".length()) + ".txt";
        return places(input.folder()).stream()
                .map(place -> place.shown().isEmpty() ? "./" : place.shown())
                .collect(Collectors.joining(" and ", names + " in ", ""));
    }

    private List<Spelling> spellingsFor(Folder folder) {
        List<Spelling> found = new ArrayList<>();
        for (Folder place : places(folder)) {
            found.addAll(spellingsIn(place));
        }
        found.sort(Spelling.PREFERRED);
        return found;
    }

    /** The mirror of each inputs folder above this one, nearest first, and then the folder itself. */
    private List<Folder> places(Folder folder) {
        if (chosen != null) {
            Path place = chosen.resolve(suite.root().path().relativize(folder.path()));
            return List.of(new Folder(place, "", Folder.asPrefix(place)));
        }
        List<Folder> places = new ArrayList<>();
        for (Path absolute : folder.absoluteForms()) {
            for (Path above = absolute; above != null; above = above.getParent()) {
                Matcher inputs = INPUTS.matcher(String.valueOf(above.getFileName()));
                if (inputs.matches()) {
                    Path place = sibling(above, "out" + inputs.group(1)).resolve(above.relativize(absolute));
                    places.add(new Folder(place, "", shown(place)));
                }
            }
        }
        places.add(folder);
        return places.stream().distinct().toList();
    }

    /** The folder of that name beside this one, in whichever letter case it has. */
    private static Path sibling(Path folder, String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Stream.of(lower, "O" + lower.substring(1), name.toUpperCase(Locale.ROOT))
                .map(folder::resolveSibling)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(folder.resolveSibling(lower));
    }

    /** An absolute path in the style of the one that the user typed. */
    private String shown(Path place) {
        Folder root = suite.root();
        if (suite.kind() == TestSuite.Kind.ARCHIVE) {
            return root.shown() + Folder.asPrefix(root.path().relativize(place));
        }
        return Folder.asPrefix(
                root.path().isAbsolute() ? place : Path.of("").toAbsolutePath().relativize(place));
    }

    private static List<Spelling> spellingsIn(Folder place) {
        List<Spelling> found = new ArrayList<>();
        try {
            for (String name : place.names()) {
                if (!isSpeltAsAny(name, found) && FileNames.isExpected(name)) {
                    found.add(new Spelling(place, FileNames.outputPrefix(name), FileNames.extension(name)));
                }
            }
        } catch (IOException e) {
            // Its cases are reported as having no expected file, with this folder named.
        }
        // Lower case first, and the same order on every file system.
        found.sort(Comparator.comparing(Spelling::extension)
                .thenComparing(Spelling::prefix)
                .reversed());
        return found;
    }

    private static boolean isSpeltAsAny(String name, List<Spelling> spellings) {
        for (Spelling spelling : spellings) {
            if (name.endsWith(spelling.extension())
                    && FileNames.outputPrefix(name).equals(spelling.prefix())) {
                return true;
            }
        }
        return false;
    }
}
