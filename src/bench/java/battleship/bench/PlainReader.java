package battleship.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The baseline for a folder: it only reads both files of each case, on as many threads as there are processors. */
public final class PlainReader {
    private PlainReader() {}

    public static void main(String[] args) {
        Path inputs = Path.of(args[0]);
        Path outputs = inputs.resolveSibling("outputs");
        System.out.println(Arrays.stream(new File(args[0]).list())
                .parallel()
                .mapToLong(name -> sizeOf(inputs.resolve(name)) + sizeOf(outputs.resolve(name.replace(".in", ".out"))))
                .sum());
    }

    private static int sizeOf(Path file) {
        try {
            return Files.readAllBytes(file).length;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
