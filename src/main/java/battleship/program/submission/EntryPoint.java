package battleship.program.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.error.UserException;
import battleship.io.file.FileNames;
import battleship.io.message.Messages;
import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a program starts that the test cases must not choose: one that the user names, or one of a problem package's own, which
 * may be meant to fail them. Kattis's rules decide what is not stated.
 *
 * @param language Kattis's code for it; empty to go by the files' extensions
 * @param name a file or a class; empty for the language's default
 */
public record EntryPoint(String language, String name) {
    public static final EntryPoint DEFAULT = new EntryPoint("", "");

    /** The start of a file that Kattis takes for Python 2. */
    public static final Pattern PYTHON_2 = Pattern.compile("#!.*python2");

    private static final Map<String, String> OUR_NAMES = Map.of("cpp", "c++", "python3", "python");

    /** Editions of the specification differ in the name for Python. */
    private static final List<String> DEFAULT_NAMES = List.of(
            "__main__.py", "main.py", "main.py2", "Main", "MainKt", "main.js", "main.lisp", "main.cl", "main.php");

    private static final int MOST_NAMED = 3;

    /** The file that it starts in, and the class there if a name tells which. */
    record Found(SourceFile file, String className) {}

    /** The language of one of a program's files. A stated one takes the files that could be in it, whatever else claims them. */
    Optional<ProgrammingLanguage> languageOf(Path file, boolean isAlone, LanguageTable languages) {
        Optional<ProgrammingLanguage> usual = languages.of(file);
        return languages.languages().stream()
                .filter(stated -> stated.name().equals(ourName()))
                .filter(stated -> isAlone
                        || stated.compiles(file)
                        || stated.isHeader(file)
                        || file.toString().equals(name)
                        || usual.filter(other -> other.name().equals("python") && language.startsWith("python"))
                                .isPresent())
                .findFirst()
                .or(() -> usual);
    }

    /**
     * Finds it among a program's files.
     *
     * @param foreign those in a language that the table lacks
     * @throws UserException if the rules give no one answer
     */
    Found among(List<SourceFile> sources, List<String> foreign, Path folder) throws IOException {
        List<SourceFile> own = inItsLanguage(sources, foreign);
        List<SourceFile> starts = own.stream()
                .filter(source -> source.mains() > 0)
                .sorted(Comparator.comparingInt(source -> source.path().getNameCount()))
                .toList();
        for (String wanted : name.isEmpty() ? DEFAULT_NAMES : List.of(name)) {
            for (SourceFile start : starts) {
                if (Path.of(start.item().shown()).endsWith(wanted.replaceFirst("^\\./", ""))) {
                    return new Found(start, "");
                }
                if (start.language().startsAClass() && declares(start, wanted, folder)) {
                    return new Found(start, wanted);
                }
            }
        }
        if (!name.isEmpty()) {
            throw new UserException("its entry point, " + name + ", is not among its files");
        }
        return new Found(onlyStart(starts.isEmpty() ? own.subList(0, 1) : starts, new SourceGraph(sources)), "");
    }

    private String ourName() {
        return OUR_NAMES.getOrDefault(language, language);
    }

    private List<SourceFile> inItsLanguage(List<SourceFile> sources, List<String> foreign) throws UserException {
        List<SourceFile> own = sources.stream()
                .filter(source -> !source.language().isHeader(source.path()))
                .filter(source -> language.isEmpty() || source.language().name().equals(ourName()))
                .toList();
        if (own.isEmpty()) {
            throw new UserException((language.isEmpty()
                            ? "found no program in a known language"
                            : "found no program that can be run as " + language)
                    + "; --languages can add one");
        }
        // A script or a binary beside source files is some tool of their author's.
        List<SourceFile> known = own.stream()
                .filter(source -> !source.language().equals(ProgrammingLanguage.EXECUTABLE))
                .toList();
        boolean isOneLanguage = known.isEmpty()
                || known.stream()
                        .anyMatch(one ->
                                known.stream().allMatch(other -> one.language().compiles(other.path())));
        if (equals(DEFAULT) && (!isOneLanguage || !foreign.isEmpty())) {
            throw new UserException("its files are in several languages: "
                    + Messages.list(
                            Stream.concat(foreign.stream(), shown(own).stream()).toList(), MOST_NAMED));
        }
        return known.isEmpty() || !name.isEmpty() ? own : known;
    }

    /** A file that another imports is a part of the program, and not its start. */
    private static SourceFile onlyStart(List<SourceFile> starts, SourceGraph graph) throws UserException {
        List<SourceFile> unused = new ArrayList<>(starts);
        for (SourceFile start : starts) {
            List<SourceFile> used = graph.usedFrom(start);
            unused.removeAll(used.subList(1, used.size()));
        }
        if (unused.size() != 1
                || (unused.get(0).language().startsAClass() && unused.get(0).mains() > 1)) {
            throw new UserException("it has no default entry point, and could start in several places: "
                    + Messages.list(shown(starts), MOST_NAMED));
        }
        return unused.get(0);
    }

    /** Kotlin makes a class of a file, with Kt after its name. */
    private static boolean declares(SourceFile source, String className, Path folder) throws IOException {
        String code = SourceFile.withoutCommentsAndStrings(Files.readString(folder.resolve(source.path()), ISO_8859_1));
        int dot = className.lastIndexOf('.');
        String simple = className.substring(dot + 1);
        return (dot < 0 || has(code, "package", className.substring(0, dot)))
                && (has(code, "class|interface|enum|record|object", simple)
                        || simple.equalsIgnoreCase(FileNames.stem(source.name()) + "Kt"));
    }

    private static boolean has(String code, String keywords, String word) {
        return Pattern.compile("\\b(?:" + keywords + ")\\s+" + Pattern.quote(word) + "(?![\\w.])")
                .matcher(code)
                .find();
    }

    private static List<String> shown(List<SourceFile> sources) {
        return sources.stream().map(source -> source.item().shown()).toList();
    }
}
