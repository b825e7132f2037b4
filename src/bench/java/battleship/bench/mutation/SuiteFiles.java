package battleship.bench.mutation;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Gets suites from the product as a user does: through the launcher, as files. */
final class SuiteFiles {
    record Example(String name, String input, String expected) {}

    private SuiteFiles() {}

    static List<Example> generate(String format, int count, int seed, List<String> flags)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("./battleship", "generate", "--format", format, "--count", "" + count, "--seed", "" + seed));
        command.addAll(flags);
        String shown = String.join(" ", command);
        Path folder = Files.createTempDirectory("battleship-mutation-");
        command.addAll(List.of("--out", folder.toString()));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String message = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(shown + " failed:\n" + message.strip());
            }
            List<Example> suite = read(folder, shown);
            if (suite.size() != count) {
                throw new IOException(shown + " wrote " + suite.size() + " cases");
            }
            return suite;
        } finally {
            delete(folder);
        }
    }

    private static List<Example> read(Path folder, String command) throws IOException {
        List<Example> suite = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path input : files.sorted().toList()) {
                String name = input.getFileName().toString();
                if (name.endsWith(".in")) {
                    Path expected = folder.resolve(name.replaceFirst("in$", "out"));
                    suite.add(
                            new Example(name + " of " + command, Files.readString(input), Files.readString(expected)));
                }
            }
        }
        return suite;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
