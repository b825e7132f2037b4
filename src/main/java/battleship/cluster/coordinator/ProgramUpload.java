package battleship.cluster.coordinator;

import battleship.cluster.link.FileChunk;
import battleship.cluster.link.Message;
import battleship.cluster.link.PortableCommand;
import battleship.program.build.ProgramSource;
import battleship.program.build.ShellCommand;
import battleship.program.build.SourceFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.io.RandomAccessFiles;

/** One program on its way to one worker. Its files are read a chunk at a time. */
final class ProgramUpload {
    static final int CHUNK_BYTES = 1 << 20;

    private final ProgramSource program;
    private final Message.Definition definition;
    private final Function<String, Path> sources;
    private int next;
    private long offset;

    ProgramUpload(int number, ProgramSource program) {
        this.program = program;
        if (program instanceof SourceFiles source) {
            this.sources = source.folder()::resolve;
            this.definition =
                    new Message.FromSubmission(number, source.name(), source.origin(), source.files(), source.plan());
        } else {
            PortableCommand command = PortableCommand.of((ShellCommand) program);
            this.sources = path -> Objects.requireNonNull(command.files().get(path));
            this.definition = new Message.FromCommand(
                    number, command.texts(), List.copyOf(command.files().keySet()));
        }
    }

    int number() {
        return definition.program();
    }

    ProgramSource program() {
        return program;
    }

    Message.Definition definition() {
        return definition;
    }

    boolean hasMore() {
        return next < definition.paths().size();
    }

    Message.Upload next() throws IOException {
        List<FileChunk.Piece> pieces = new ArrayList<>();
        for (int room = CHUNK_BYTES; room > 0 && hasMore(); ) {
            String path = definition.paths().get(next);
            Path source = sources.apply(path);
            try (RandomAccessFile file = new RandomAccessFile(source.toFile(), "r")) {
                long left = Math.max(0, file.length() - offset);
                byte[] content = RandomAccessFiles.read(file, offset, (int) Math.min(room, left));
                pieces.add(new FileChunk.Piece(path, Files.isExecutable(source), offset, content));
                room -= content.length;
                offset += content.length;
                if (content.length == left) {
                    next++;
                    offset = 0;
                }
            }
        }
        return new Message.Upload(number(), new FileChunk(pieces));
    }
}
