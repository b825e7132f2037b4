package battleship.program.sandbox.landlock;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.program.process.ProcessSpec;
import battleship.program.process.StandardStreams;
import battleship.program.sandbox.box.Box;
import battleship.program.sandbox.box.FileSnapshot;
import battleship.program.sandbox.box.NoSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A launcher that Landlock confines along with its runs. It can open none of the grader's descriptors, so their streams are files
 * in the box's folder. A run that leaves anything behind, or is denied anything, costs the box.
 */
final class LandlockBox implements Box {
    private final Landlock sandbox;
    private final ProcessSpec spec;
    private final Path folder;
    private final Path scratch;
    private final Path tmp;
    private final FileSnapshot files = new FileSnapshot();
    private @Nullable CallRules calls;

    LandlockBox(Landlock sandbox, ProcessSpec spec) throws IOException {
        this.sandbox = sandbox;
        this.spec = spec;
        this.folder = TempFiles.writing(
                () -> Shutdown.unlessExiting(() -> Files.createTempDirectory(sandbox.folder(), "box-")));
        this.scratch = new NoSandbox(folder).newScratch(spec);
        this.tmp = TempFiles.writing(() -> Shutdown.unlessExiting(() -> {
            StandardStreams.makeFilesIn(folder);
            return Files.createDirectory(folder.resolve("tmp"));
        }));
        files.addTree(scratch, path -> false);
    }

    @Override
    public ProcessBuilder builder(List<String> command) {
        return NoSandbox.builderIn(scratch, spec, command);
    }

    @Override
    public Process start(ProcessBuilder builder) throws IOException {
        try (Ruleset rules = new Ruleset(sandbox.version())) {
            Set<Path> secrets = sandbox.allowFiles(spec, rules);
            rules.allowWriting(scratch);
            rules.allowReading(folder.resolve(StandardStreams.INPUT));
            for (String pipe : StandardStreams.PIPES) {
                rules.allowUsing(folder.resolve(pipe));
            }
            calls = new CallRules(rules, secrets, tmp);
            return new ConfinedProcess(builder, rules, calls);
        }
    }

    @Override
    public Optional<Path> streamsFolder() {
        return Optional.of(folder);
    }

    /** Its scratch folder is on a disk that others need too. */
    @Override
    public OptionalLong largestFile() {
        return spec.directory() == null ? OptionalLong.of(Box.FOLDER_BYTES) : OptionalLong.empty();
    }

    @Override
    public Set<Integer> sessions() {
        return Objects.requireNonNull(calls).sessions();
    }

    @Override
    public boolean wasInterrupted(Runnable launcherOpensAFile) {
        launcherOpensAFile.run();
        return Objects.requireNonNull(calls).wasInterrupted();
    }

    @Override
    public String denied() {
        return Objects.requireNonNull(calls).denied();
    }

    /** The number of a session that has ended may be given to a stranger, so only the launcher's is kept. */
    @Override
    public boolean isUnchanged() {
        return files.isUnchanged()
                && denied().isEmpty()
                && !Objects.requireNonNull(calls).wasInterrupted()
                && sessions().size() == 1;
    }

    @Override
    public void close() {
        TempFiles.remove(folder);
    }
}
