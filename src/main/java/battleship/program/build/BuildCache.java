package battleship.program.build;

import battleship.io.file.AtomicFile;
import battleship.program.cache.Cache;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Keeps what a compiler said or made: its error, or the files that it added to the program's folder. */
record BuildCache(Cache cache) {
    interface Compilation {
        void run() throws IOException, CompileException;
    }

    /** Compiles the source, or gives it the result of an earlier compilation with the same fingerprint. */
    void compileOnce(String fingerprint, SourceFiles source, Compilation compilation)
            throws IOException, CompileException {
        Optional<Optional<CompileException>> kept = cache.read(fingerprint, in -> restore(in, source.folder()));
        if (kept.isPresent()) {
            if (kept.get().isPresent()) {
                throw kept.get().get();
            }
            return;
        }
        Set<Path> before = filesIn(source.folder());
        try {
            compilation.run();
        } catch (CompileException error) {
            cache.write(fingerprint, out -> {
                out.writeBoolean(false);
                Cache.writeText(out, error.reason());
                Cache.writeText(out, error.compilerOutput());
            });
            throw error;
        }
        Set<Path> made = filesIn(source.folder());
        made.removeAll(before);
        // A link could lead to any of the teacher's files.
        if (made.stream().allMatch(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))) {
            cache.write(fingerprint, out -> store(made, source.folder(), out));
        }
    }

    private static void store(Set<Path> files, Path folder, DataOutputStream out) throws IOException {
        out.writeBoolean(true);
        out.writeInt(files.size());
        for (Path file : files) {
            Cache.writeText(out, folder.relativize(file).toString());
            out.writeLong(Files.size(file));
            Files.copy(file, out);
        }
    }

    private static Optional<CompileException> restore(DataInputStream in, Path folder) throws IOException {
        if (!in.readBoolean()) {
            return Optional.of(new CompileException(Cache.readText(in), Cache.readText(in)));
        }
        for (int left = in.readInt(); left > 0; left--) {
            Path file = folder.resolve(Cache.readText(in));
            long size = in.readLong();
            try (AtomicFile copy = AtomicFile.create(file)) {
                copy.finish(out -> IOUtils.copyLarge(in, out, 0, size));
            }
            var unused = file.toFile().setExecutable(true);
        }
        return Optional.empty();
    }

    private static Set<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .collect(Collectors.toCollection(TreeSet::new));
        }
    }
}
