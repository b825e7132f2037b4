package battleship.cluster.coordinator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.cluster.link.FileChunk;
import battleship.cluster.link.Message;
import battleship.cluster.link.PortableCommand;
import battleship.program.build.ShellCommand;
import battleship.support.Sources;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramUploadTest {

    private static final int FULL = ProgramUpload.CHUNK_BYTES;

    @TempDir
    Path here;

    @TempDir
    Path there;

    @Test
    void filesOfAnySizeArriveWholeInSmallChunksThoughEachComesTwice() throws IOException {
        Random random = new Random(1);
        List<Path> items = new ArrayList<>();
        for (int size : new int[] {0, FULL, 0, 1, FULL - 1, FULL + 1, 3 * FULL + 7, 5, 0}) {
            byte[] content = new byte[size];
            random.nextBytes(content);
            Path name = Path.of("deep/" + items.size());
            Path file = new Tree(here).with(name.toString(), content).path(name.toString());
            assertThat(file.toFile().setExecutable(size % 2 == 1)).isTrue();
            items.add(name);
        }

        ProgramUpload upload = new ProgramUpload(
                1, Sources.of("a", here, items.stream().map(Path::toString).toList()));
        while (upload.hasMore()) {
            FileChunk chunk = upload.next().chunk();
            assertThat(chunk.pieces().stream()
                            .mapToInt(piece -> piece.content().length)
                            .sum())
                    .isLessThanOrEqualTo(FULL);
            chunk.unpack(there);
            chunk.unpack(there);
        }

        for (Path item : items) {
            Path copy = there.resolve(item);
            assertThat(Files.mismatch(copy, here.resolve(item))).isEqualTo(-1);
            assertThat(Files.isExecutable(copy)).isEqualTo(Files.isExecutable(here.resolve(item)));
        }
    }

    @Test
    void aPathCannotLeaveItsFolder() {
        FileChunk chunk = new FileChunk(List.of(new FileChunk.Piece("../escaped", false, 0, new byte[1])));

        assertThatThrownBy(() -> chunk.unpack(there.resolve("program"))).hasMessageContaining("outside");
        assertThat(there).isEmptyDirectory();
    }

    @Test
    void aCommandsOwnFilesTravelAndItsInstalledInterpreterStays() throws IOException {
        new Tree(here)
                .with("venv/bin/python", "")
                .with("venv/lib/module.py", "")
                .with("bin/mine", "");
        Path python = here.resolve("venv/bin/python");
        assertThat(python.toFile().setExecutable(true)).isTrue();

        ProgramUpload upload =
                new ProgramUpload(1, ShellCommand.parse(python + " " + here.resolve("bin/mine") + " -v"));
        upload.next().chunk().unpack(there);
        Message.FromCommand portable = (Message.FromCommand) upload.definition();

        assertThat(PortableCommand.arrived(portable.texts(), there, portable.paths())
                        .processSpec()
                        .command())
                .containsExactly(python.toString(), there.resolve("0/mine").toString(), "-v");
    }
}
