package battleship.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBundleTest {

    private static final int FULL = FileBundle.CHUNK_BYTES;

    @TempDir
    Path here;

    @TempDir
    Path there;

    @Test
    void filesOfAnySizeArriveWholeInSmallParcelsThoughEachComesTwice() throws IOException {
        Random random = new Random(1);
        List<FileBundle.Item> items = new ArrayList<>();
        for (int size : new int[] {0, FULL, 0, 1, FULL - 1, FULL + 1, 3 * FULL + 7, 5, 0}) {
            byte[] content = new byte[size];
            random.nextBytes(content);
            Path file = Files.write(here.resolve("file" + items.size()), content);
            assertThat(file.toFile().setExecutable(size % 2 == 1)).isTrue();
            items.add(new FileBundle.Item(file, "deep/" + items.size()));
        }

        for (FileBundle.Packer packer = new FileBundle(items).packer(); packer.hasMore(); ) {
            FileChunk chunk = packer.pack();
            assertThat(chunk.pieces().stream()
                            .mapToInt(piece -> piece.content().length)
                            .sum())
                    .isLessThanOrEqualTo(FULL);
            chunk.unpack(there);
            chunk.unpack(there);
        }

        for (FileBundle.Item item : items) {
            Path copy = there.resolve(item.path());
            assertThat(Files.mismatch(copy, item.source())).isEqualTo(-1);
            assertThat(Files.isExecutable(copy)).isEqualTo(Files.isExecutable(item.source()));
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

        PortableCommand portable =
                PortableCommand.of(ShellCommand.parse(python + " " + here.resolve("bin/mine") + " -v"));
        portable.files().packer().pack().unpack(there);

        assertThat(PortableCommand.arrived(
                                portable.texts(), there, portable.files().paths())
                        .spec()
                        .command())
                .containsExactly(python.toString(), there.resolve("0/mine").toString(), "-v");
    }
}
