package battleship.program.submission;

import battleship.io.text.Text;
import battleship.program.language.ProgrammingLanguage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the search for a program knows of one source file, header or executable.
 *
 * @param mains how many programs could start in it
 * @param words those with which it may use other files, in lower case: {@code ship} and {@code ship.h}
 * @param namesInStrings the names of the submission's files and folders that its strings hold, in lower case
 * @param setAside it is a test or an old copy, and so not the program
 * @param asksForPython2 it is taken for Python 3, though its first line says otherwise
 */
record SourceFile(
        Path path,
        SubmissionFiles.Item item,
        ProgrammingLanguage language,
        long size,
        int mains,
        Set<String> words,
        Set<String> namesInStrings,
        boolean setAside,
        boolean asksForPython2) {

    private static final int SEARCHED_BYTES = 1 << 20;
    private static final Pattern COMMENT_OR_STRING = Pattern.compile(
            "(?s)/\\*.*?(?:\\*/|\\z)|//[^\\n]*+|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");
    private static final Pattern NAME_IN_STRING = Pattern.compile("[\"'`/\\\\]([^\"'`/\\\\\\n]++)(?=[\"'`])");
    private static final Pattern WORD = Pattern.compile("(?U)([\\w-]++)(?=(\\.[\\w+]++)?)");

    private static final Pattern OLD_COPY =
            Pattern.compile("(?i:(?:^|[/_. -])(?:(?:old|backups?)\\d*[/_. -]|bak\\d*[/.]))|\\p{Ll}Old\\d*\\.");
    private static final Pattern IN_TEST_FOLDER = Pattern.compile("(?i)(?:^|/)(?:tests|__tests__|src/test)/");
    private static final Pattern TEST_NAME = Pattern.compile(
            "(?:(?<!\\p{L})(?i:(?:unit)?test|spec)|Test|Spec)(?:s|er|ing)?(?!\\p{Ll})|(?:^|/)test[^/]*$");
    private static final Pattern TEST_CODE = Pattern.compile(
            "unittest|pytest|junit|testng|gtest|[Cc]atch2?[./]|doctest|\"testing\"|node:test|\\bassert|\\bexpect\\(");

    /** Reads a file of a submission whose files have these {@code names}, in lower case and with and without extensions. */
    static SourceFile read(SubmissionFiles files, Path path, ProgrammingLanguage language, Set<String> names)
            throws IOException {
        SubmissionFiles.Item item = Objects.requireNonNull(files.items().get(path));
        String text;
        try (InputStream in = Files.newInputStream(files.folder().resolve(path))) {
            text = Text.composed(Text.decode(in.readNBytes(SEARCHED_BYTES))).replace(Text.BYTE_ORDER_MARK, '\n');
        }
        long mains = language.isHeader(path)
                ? 0
                : language.entry().isEmpty()
                        ? 1
                        : Pattern.compile(language.entry())
                                .matcher(withoutCommentsAndStrings(text))
                                .results()
                                .count();
        Stream<String> uses = language.uses().isEmpty()
                ? Stream.of(withoutCommentsAndStrings(text))
                : Pattern.compile(language.uses()).matcher(text).results().map(MatchResult::group);
        Stream<String> words = uses.flatMap(use -> WORD.matcher(use).results())
                .flatMap(word ->
                        Stream.of(word.group(1), word.group(1) + Objects.requireNonNullElse(word.group(2), "")));
        String shown = item.shown().replace(File.separatorChar, '/');
        return new SourceFile(
                path,
                item,
                language.forEntry(text),
                Files.size(files.folder().resolve(path)),
                (int) mains,
                among(names, words),
                among(names, NAME_IN_STRING.matcher(text).results().map(name -> name.group(1))),
                OLD_COPY.matcher(shown).find()
                        || IN_TEST_FOLDER.matcher(shown).find()
                        || (TEST_NAME.matcher(shown).find()
                                && TEST_CODE.matcher(text).find()),
                language.name().equals("python")
                        && EntryPoint.PYTHON_2.matcher(text).lookingAt());
    }

    String name() {
        return lowerName(path);
    }

    static String lowerName(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }

    /** The names of a file and of the folders above it. */
    static Stream<String> lowerNamesAlong(Path path) {
        return IntStream.range(0, path.getNameCount()).mapToObj(depth -> lowerName(path.getName(depth)));
    }

    /** For the languages whose comments are C's. */
    static String withoutCommentsAndStrings(String source) {
        return COMMENT_OR_STRING.matcher(source).replaceAll(" ");
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    static Comparator<Path> nearestTo(Path file) {
        return Comparator.comparingInt(other -> folderOf(file).relativize(other).getNameCount());
    }

    private static Set<String> among(Set<String> names, Stream<String> words) {
        return words.map(word -> word.toLowerCase(Locale.ROOT))
                .filter(names::contains)
                .collect(Collectors.toSet());
    }
}
