package battleship.program.process;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.text.Bytes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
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

    @Test
    void allThatAnEndedRunLeftInItsPipeIsTaken(@TempDir Path folder) throws IOException {
        StandardStreams.makeFilesIn(folder);
        try (StandardStreams streams = new StandardStreams(Optional.of(folder));
                CapturedOutput output = new CapturedOutput()) {
            streams.open(Bytes.NONE);
            Files.write(folder.resolve("out"), new byte[50_000]);

            streams.drainRest(output, 50_000);

            assertThat(output.size()).isEqualTo(50_000);
        }
    }
}
