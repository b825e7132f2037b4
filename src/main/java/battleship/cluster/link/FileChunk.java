package battleship.cluster.link;

import battleship.io.Shutdown;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Part of a program's files, small enough for any heap. */
public record FileChunk(List<Piece> pieces) {
    /** A stretch of a file. It says where it belongs, so unpacking it twice does no harm. */
    @SuppressWarnings("ArrayRecordComponent") // It is only read.
    public record Piece(String path, boolean executable, long offset, byte[] content) {}

    public void unpack(Path folder) throws IOException {
        for (Piece piece : pieces) {
            Path target = folder.resolve(piece.path()).normalize();
            if (!target.startsWith(folder)) {
                throw new IOException("the file " + piece.path() + " lies outside its program's folder");
            }
            try (RandomAccessFile file = Shutdown.unlessExiting(() -> open(target))) {
                file.seek(piece.offset());
                file.write(piece.content());
            }
            if (piece.executable() && !target.toFile().setExecutable(true)) {
                throw new IOException("the file " + piece.path() + " cannot be made executable");
            }
        }
    }

    private static RandomAccessFile open(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return new RandomAccessFile(file.toFile(), "rw");
    }
}
