package battleship.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.io.Shutdown;
import battleship.io.Text;
import battleship.io.UserException;
import battleship.io.Zip;
import battleship.sandbox.ProcessSpec;
import battleship.testcase.FileNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Our copy of a submission, where it is compiled, so that the student's own folder is never written to.
 *
 * @param files relative to the folder
 */
public record BuildDirectory(Path folder, List<Path> files) {

    private static final long MOST_BYTES = 256 << 20;
    private static final int MOST_FILES = 10_000;

    /** Folders whose code is not the student's. */
    private static final Pattern MADE_BY_TOOLS =
            Pattern.compile("venv|site-packages|__pycache__|node_modules|CMakeFiles|cmake-build-.*");

    /** Copies regular files only: a link inside a submission could point at the expected files. */
    static BuildDirectory copyOf(Path submission, Path folder) throws IOException, CompileException {
        Path source = unpacked(submission).toRealPath();
        Path base = Files.isDirectory(source) ? source : Objects.requireNonNull(source.getParent());
        List<Path> found = new ArrayList<>();
        addFiles(source, found);
        List<Path> files = found.stream().map(base::relativize).sorted().toList();
        long bytes = 0;
        for (Path file : files) {
            bytes += Files.size(base.resolve(file));
        }
        if (bytes > MOST_BYTES || files.size() > MOST_FILES) {
            throw new CompileException("the submission is past the limit of 256 MiB and 10,000 files");
        }
        for (Path file : files) {
            Shutdown.unlessExiting(() -> {
                Files.createDirectories(
                        Objects.requireNonNull(folder.resolve(file).getParent()));
                return Files.copy(base.resolve(file), folder.resolve(file));
            });
        }
        return new BuildDirectory(folder, files);
    }

    List<Path> withExtension(List<String> extensions) {
        return files.stream()
                .filter(file -> extensions.contains(extension(file)))
                .toList();
    }

    /** A file's bytes as characters, to search in whatever its encoding. */
    String text(Path file) throws IOException {
        return Files.readString(folder.resolve(file), ISO_8859_1);
    }

    /** Rewrites a source as UTF-8 with LF line ends, for tools that take nothing else. */
    void clean(Path file) throws IOException {
        Path path = folder.resolve(file);
        byte[] cleaned = Text.cleaned(Files.readAllBytes(path));
        Files.delete(path);
        Files.write(path, cleaned);
    }

    /** How to start the program that was built here, which may read this folder and the {@code installed} ones. */
    ProcessSpec processSpec(List<String> command, List<Path> installed) {
        return new ProcessSpec(
                command, Stream.concat(installed.stream(), Stream.of(folder)).toList());
    }

    /** In lower case, except that a capital C means C++. */
    private static String extension(Path file) {
        String extension = FileNames.extension(file.toString());
        return extension.equals(".C") ? ".cc" : extension.toLowerCase(Locale.ROOT);
    }

    /** Files as a compiler's arguments, which no name can turn into a flag. */
    static List<String> arguments(List<Path> files) {
        return files.stream().map(file -> "./" + file).toList();
    }

    private static Path unpacked(Path submission) throws IOException, CompileException {
        try {
            return Zip.isZip(submission) ? Zip.unpack(submission) : submission;
        } catch (UserException badZip) {
            throw new CompileException(badZip.getMessage());
        }
    }

    private static void addFiles(Path path, List<Path> files) throws IOException {
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            files.add(path);
        } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    String name = String.valueOf(entry.getFileName());
                    if (!FileNames.isClutter(name)
                            && !MADE_BY_TOOLS.matcher(name).matches()) {
                        addFiles(entry, files);
                    }
                }
            }
        }
    }
}
