package battleship.program;

import battleship.cases.Refusal;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program's files, on their way to another machine. They are read a parcel at a time, anew for each machine. */
public record Shipment(List<Item> items) {

    static final int PARCEL_BYTES = 1 << 20;

    /** A file here, and its path in the program's folder there. */
    public record Item(Path source, String path) {}

    public interface Sender {
        Program programOf(Shipment shipment) throws Refusal;
    }

    /**
     * Copies a submission into {@code scratch}, so that every machine gets the same files.
     *
     * @param send makes a program of it, unless it cannot be one
     */
    public static Program prepare(Submission submission, Path scratch, Sender send) throws Refusal {
        Workshop copy;
        try {
            copy = Workshop.copyOf(submission.path(), Files.createTempDirectory(scratch, "shipment-"));
        } catch (Unbuildable e) {
            return e.of(submission.name());
        } catch (IOException e) {
            return Program.Lost.unbuilt(submission.name(), submission.path().toString(), e);
        }
        return send.programOf(new Shipment(copy.files().stream()
                .map(file -> new Item(copy.folder().resolve(file), file.toString()))
                .toList()));
    }

    public List<String> paths() {
        return items.stream().map(Item::path).toList();
    }

    public Packer packer() {
        return new Packer();
    }

    /** One pass over the files. */
    public final class Packer {

        private int next;
        private long offset;

        public boolean hasMore() {
            return next < items.size();
        }

        public Parcel pack() throws IOException {
            List<Parcel.Piece> pieces = new ArrayList<>();
            for (int room = PARCEL_BYTES; room > 0 && hasMore(); ) {
                Item item = items.get(next);
                try (RandomAccessFile file = new RandomAccessFile(item.source().toFile(), "r")) {
                    long left = Math.max(0, file.length() - offset);
                    byte[] content = new byte[(int) Math.min(room, left)];
                    file.seek(offset);
                    file.readFully(content);
                    pieces.add(new Parcel.Piece(item.path(), Files.isExecutable(item.source()), offset, content));
                    room -= content.length;
                    offset += content.length;
                    if (content.length == left) {
                        next++;
                        offset = 0;
                    }
                }
            }
            return new Parcel(pieces);
        }
    }
}
