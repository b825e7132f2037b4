package battleship.submission;

import battleship.io.UserException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program's files, on their way to another machine. They are read a parcel at a time, anew for each machine. */
public record FileBundle(List<Item> items) {

    static final int CHUNK_BYTES = 1 << 20;

    /** A file here, and its path in the program's folder there. */
    public record Item(Path source, String path) {}

    public interface Sender {
        Program programOf(FileBundle shipment) throws UserException;
    }

    /**
     * Copies a submission into {@code scratch}, so that every machine gets the same files.
     *
     * @param send makes a program of it, unless it cannot be one
     */
    public static Program prepare(Submission submission, Path scratch, Sender send) throws UserException {
        BuildDirectory copy;
        try {
            copy = BuildDirectory.copyOf(submission.path(), Files.createTempDirectory(scratch, "shipment-"));
        } catch (CompileException e) {
            return e.of(submission.name());
        } catch (IOException e) {
            return Program.Lost.unbuilt(submission.name(), submission.path().toString(), e);
        }
        return send.programOf(new FileBundle(copy.files().stream()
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

        public FileChunk pack() throws IOException {
            List<FileChunk.Piece> pieces = new ArrayList<>();
            for (int room = CHUNK_BYTES; room > 0 && hasMore(); ) {
                Item item = items.get(next);
                try (RandomAccessFile file = new RandomAccessFile(item.source().toFile(), "r")) {
                    long left = Math.max(0, file.length() - offset);
                    byte[] content = new byte[(int) Math.min(room, left)];
                    file.seek(offset);
                    file.readFully(content);
                    pieces.add(new FileChunk.Piece(item.path(), Files.isExecutable(item.source()), offset, content));
                    room -= content.length;
                    offset += content.length;
                    if (content.length == left) {
                        next++;
                        offset = 0;
                    }
                }
            }
            return new FileChunk(pieces);
        }
    }
}
