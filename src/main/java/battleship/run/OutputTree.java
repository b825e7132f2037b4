package battleship.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cases.Case;
import battleship.cases.Refusal;
import battleship.cases.SafeFile;
import battleship.cases.Sources;
import battleship.cases.Suite;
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
    private final Sources sources;

    /** The inputs by the output they map to, leaving out those that cannot have a rival. */
    private final Map<String, List<Case>> claims = new HashMap<>();

    OutputTree(Path root, List<Suite> suites) throws Refusal {
        this.root = root;
        // A folder that is yet to be made holds no input, and finding the links among them takes a call each.
        this.sources = new Sources(Files.exists(root) ? suites : List.of());
        for (Suite suite : suites) {
            for (Case input : suite.cases()) {
                if (suites.size() > 1 || input.sharesStem()) {
                    claims.computeIfAbsent(input.relativeStem(), stem -> new ArrayList<>(1))
                            .add(input);
                }
            }
        }
        try {
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root);
            }
        } catch (IOException e) {
            throw Refusal.cannotWrite(root, e);
        }
    }

    Destination fileFor(Case input) {
        return new OutputFile(input);
    }

    private Path targetFor(Case input) throws Refusal {
        Path target;
        try {
            target = root.resolve(input.relativeStem() + ".out");
        } catch (InvalidPathException e) {
            throw new Refusal(input.shown() + ": its name is not valid in this locale; use UTF-8 for both");
        }
        List<Case> rivals = claims.getOrDefault(input.relativeStem(), List.of());
        if (rivals.size() > 1) {
            String all = rivals.stream().map(Case::shown).collect(Collectors.joining(" and "));
            throw new Refusal(input.shown() + ": not written: " + all + " map to one output, " + target);
        }
        if (sources.include(target)) {
            throw new Refusal(input.shown() + ": not written: " + target + " is an input, and is never overwritten");
        }
        return target;
    }

    private final class OutputFile implements Destination {

        private final Case input;
        private Path target = root;
        private @Nullable SafeFile file;

        OutputFile(Case input) {
            this.input = input;
        }

        @Override
        public void write(String text) throws Refusal {
            if (text.isEmpty()) {
                return;
            }
            SafeFile open = open();
            try {
                open.stream().write(text.getBytes(UTF_8));
            } catch (IOException e) {
                throw Refusal.cannotWrite(target, e);
            }
        }

        @Override
        public void keep() throws Refusal {
            SafeFile open = open();
            try {
                open.commit();
            } catch (IOException e) {
                throw Refusal.cannotWrite(target, e);
            }
        }

        @Override
        public void close() {
            if (file != null) {
                file.close();
            }
        }

        private SafeFile open() throws Refusal {
            if (file == null) {
                target = targetFor(input);
                try {
                    file = SafeFile.create(target);
                } catch (IOException e) {
                    throw Refusal.cannotWrite(target, e);
                }
            }
            return file;
        }
    }
}
