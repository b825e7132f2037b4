package battleship.program;

import battleship.cases.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A submission's files, on their way to another machine.
 *
 * @param origin where they came from, for messages
 */
public record Parcel(String origin, List<Item> items) {

    @SuppressWarnings("ArrayRecordComponent") // It is only read.
    public record Item(String path, boolean executable, byte[] content) {}

    /** Makes the parcel anew for each machine, so that the heap need not hold a whole class. */
    public interface Packer {
        Parcel pack() throws IOException;
    }

    /**
     * Copies a submission into {@code scratch}, so that every machine gets the same files.
     *
     * @param send makes a program of it, unless it cannot be one
     */
    public static Program prepare(Submission submission, Path scratch, Sender send) throws Refusal {
        String origin = submission.path().toString();
        Workshop copy;
        try {
            copy = Workshop.copyOf(submission.path(), Files.createTempDirectory(scratch, "parcel-"));
        } catch (Unbuildable e) {
            return e.of(submission.name());
        } catch (IOException e) {
            return Program.Lost.unbuilt(submission.name(), origin, e);
        }
        return send.programOf(() -> of(origin, copy.folder(), copy.files()));
    }

    public interface Sender {
        Program programOf(Packer packer) throws Refusal;
    }

    static Parcel of(String origin, Path folder, List<Path> files) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Path file : files) {
            Path source = folder.resolve(file);
            items.add(new Item(file.toString(), Files.isExecutable(source), Files.readAllBytes(source)));
        }
        return new Parcel(origin, items);
    }

    Workshop unpack(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Item item : items) {
            Path target = folder.resolve(item.path()).normalize();
            if (!target.startsWith(folder)) {
                throw new IOException("the file " + item.path() + " lies outside its submission");
            }
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.write(target, item.content(), StandardOpenOption.CREATE_NEW);
            if (item.executable() && !target.toFile().setExecutable(true)) {
                throw new IOException("the file " + item.path() + " cannot be made executable");
            }
            files.add(folder.relativize(target));
        }
        return new Workshop(folder, files);
    }
}
