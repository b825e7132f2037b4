package battleship.program.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.file.FileNames;
import battleship.io.text.Text;
import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes in our copy what a student's editor, system or platform did to sources that compiled for them. */
final class SourceRepair {
    private static final Path PACKAGE = Path.of("submission");
    private static final int LARGEST_SOURCE = 8 << 20;
    private static final Pattern QUOTED_INCLUDE =
            Pattern.compile("(?m)^([ \\t]*+#[ \\t]*include[ \\t]*\")([^\"\\n\\x00]+)\"");
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?U)\\bpublic\\s+(?:(?:final|abstract|sealed|strictfp)\\s+)*(?:class|interface|enum|record)\\s+([\\w$]+)");
    private static final Pattern INNERMOST_BLOCK = Pattern.compile("\\{[^{}]*+}");

    private final SubmissionFiles files;

    private SourceRepair(SubmissionFiles files) {
        this.files = files;
    }

    static void apply(SubmissionFiles files, LanguageTable languages) throws IOException {
        SourceRepair repair = new SourceRepair(files);
        for (Path file : List.copyOf(files.items().keySet())) {
            Optional<ProgrammingLanguage> language = languages.of(file);
            if (language.isPresent() && Files.size(files.folder().resolve(file)) <= LARGEST_SOURCE) {
                repair.repair(file, language.get());
            }
        }
        repair.givePackageAFolder();
    }

    /** Python's relative imports need the folder that was left out when only a package's files were handed in. */
    private void givePackageAFolder() throws IOException {
        if (files.items().containsKey(Path.of("__init__.py"))
                && files.items().containsKey(Path.of("__main__.py"))
                && files.items().keySet().stream().noneMatch(file -> file.startsWith(PACKAGE))) {
            for (Path file : List.copyOf(files.items().keySet())) {
                files.rename(file, PACKAGE.resolve(file));
            }
        }
    }

    private void repair(Path file, ProgrammingLanguage language) throws IOException {
        Path path = files.folder().resolve(file);
        byte[] bytes = Files.readAllBytes(path);
        boolean isJava = file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
        // No compiler reads UTF-16, and javac reads only UTF-8 without a mark.
        if (isJava || Text.isUtf16(bytes)) {
            bytes = Text.cleaned(bytes);
        }
        if (!language.headers().isEmpty()) {
            bytes = withIncludesFound(file, new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1);
        }
        Files.write(path, bytes);
        if (isJava) {
            nameAsJavacWants(file, new String(bytes, UTF_8));
        }
    }

    /** Points each include at the file of that name, in whatever folder and letter case it was handed in. */
    private String withIncludesFound(Path file, String source) {
        return QUOTED_INCLUDE.matcher(source).replaceAll(include -> {
            String written = "/"
                    + Text.composed(Text.decode(include.group(2).getBytes(ISO_8859_1)))
                            .replace('\\', '/');
            Optional<Path> found = written.substring(1).equals(include.group(2))
                            && files.items()
                                    .containsKey(file.resolveSibling(written.substring(1))
                                            .normalize())
                    ? Optional.empty()
                    : files.items().keySet().stream()
                            .filter(other -> written.substring(written.lastIndexOf('/') + 1)
                                    .equalsIgnoreCase(String.valueOf(other.getFileName())))
                            .min(Comparator.comparing((Path other) -> !("/" + other).endsWith(written))
                                    .thenComparing(SourceFile.nearestTo(file)));
            return Matcher.quoteReplacement(found.map(header ->
                            SourceFile.folderOf(file).relativize(header).toString())
                    .map(path -> include.group(1) + new String(path.getBytes(UTF_8), ISO_8859_1) + "\"")
                    .orElse(include.group()));
        });
    }

    /** A file may bear the student's name or a download's number, and javac wants its public class's. */
    private void nameAsJavacWants(Path file, String source) throws IOException {
        String topLevel = SourceFile.withoutCommentsAndStrings(source);
        for (String before = ""; !topLevel.equals(before); ) {
            before = topLevel;
            topLevel = INNERMOST_BLOCK.matcher(topLevel).replaceAll(" ");
        }
        String stem = FileNames.stem(String.valueOf(file.getFileName()));
        Matcher declared = PUBLIC_TYPE.matcher(topLevel);
        // A file without a class becomes one, so its name must be an identifier.
        String name = declared.find() ? declared.group(1) : stem.replaceAll("(?U)\\W|^(?=\\d)", "_");
        Path wanted = file.resolveSibling(name + ".java");
        if (!wanted.equals(file) && !stem.endsWith("-info")) {
            files.rename(
                    file,
                    files.items().containsKey(wanted)
                            ? file.resolveSibling(stem + " (copy)").resolve(name + ".java")
                            : wanted);
        }
    }
}
