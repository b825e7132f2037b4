package battleship.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.OverwriteGuard;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers as {@code PATH.out} in a tree that mirrors the inputs'. */
final class OutputTree {

    private final Path root;
    private final OverwriteGuard sources;

    /** The inputs by the output they map to, leaving out those that cannot have a rival. */
    private final Map<String, List<InputFile>> inputsByOutput = new HashMap<>();

    OutputTree(Path root, List<TestSuite> suites) throws UserException {
        this.root = root;
        // A folder that is yet to be made holds no input, and finding the links among them takes a call each.
        this.sources = new OverwriteGuard(Files.exists(root) ? suites : List.of());
        for (TestSuite suite : suites) {
            for (InputFile input : suite.cases()) {
                if (suites.size() > 1 || input.sharesStem()) {
                    inputsByOutput
                            .computeIfAbsent(input.relativeStem(), stem -> new ArrayList<>(1))
                            .add(input);
                }
            }
        }
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root);
            }
        } catch (IOException e) {
            throw UserException.cannotWrite(root, e);
        }
    }

    Destination fileFor(InputFile input) {
        return new OutputFile(input);
    }

    private Path targetFor(InputFile input) throws UserException {
        Path target;
        try {
            target = root.resolve(input.relativeStem() + ".out");
        } catch (InvalidPathException e) {
            throw new UserException(input.shown() + ": its name is not valid in this locale; use UTF-8 for both");
        }
        List<InputFile> colliding = inputsByOutput.getOrDefault(input.relativeStem(), List.of());
        if (colliding.size() > 1) {
            String all = colliding.stream().map(InputFile::shown).collect(Collectors.joining(" and "));
            throw new UserException(input.shown() + ": not written: " + all + " map to one output, " + target);
        }
        if (sources.include(target)) {
            throw new UserException(
                    input.shown() + ": not written: " + target + " is an input, and is never overwritten");
        }
        return target;
    }

    private final class OutputFile implements Destination {

        private final InputFile input;

        private @Nullable AtomicFile file;

        OutputFile(InputFile input) {
            this.input = input;
        }

        @Override
        public void write(String text) throws UserException {
            if (text.isEmpty()) {
                return;
            }
            open().append(out -> out.write(text.getBytes(UTF_8)));
        }

        @Override
        public void keep() throws UserException {
            open().finish(nothingMore -> {});
        }

        @Override
        public void close() {
            if (file != null) {
                file.close();
            }
        }

        private AtomicFile open() throws UserException {
            if (file == null) {
                file = AtomicFile.create(targetFor(input));
            }
            return file;
        }
    }
}
