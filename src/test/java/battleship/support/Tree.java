package battleship.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder that a test fills and reads. */
public record Tree(Path root) {

    public Path path(String name) {
        return root.resolve(name);
    }

    public Tree with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    public Tree with(String name, byte[] bytes) {
        try {
            Files.createDirectories(path(name).getParent());
            Files.write(path(name), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Tree withEmpty(String... names) {
        Stream.of(names).forEach(name -> with(name, ""));
        return this;
    }

    public Tree withLink(String name, String target) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.createSymbolicLink(path(name), Path.of(target));
        return this;
    }

    public Tree withZip(String name, String... namesAndTexts) throws IOException {
        return with(name, Archives.zip((Object[]) namesAndTexts));
    }

    public String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    /** Every file below a folder, hidden ones too. */
    public List<String> files(String folder) throws IOException {
        try (Stream<Path> paths = Files.walk(path(folder))) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> path(folder).relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}
