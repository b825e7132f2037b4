package battleship.program.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardStreamsTest {
    @Test
    void whatAnEarlierRunLeftInANamedPipeDoesNotReachTheNext(@TempDir Path folder) throws IOException {
        StandardStreams.makeFilesIn(folder);
        try (RandomAccessFile heldOpen =
                        new RandomAccessFile(folder.resolve("talk").toFile(), "rw");
                StandardStreams streams = new StandardStreams(Optional.of(folder))) {
            heldOpen.writeBytes("old");

            streams.openBothWays();

            heldOpen.writeBytes("new");
            assertThat((char) heldOpen.read()).isEqualTo('n');
        }
    }
}
