package battleship.io.file;

import static battleship.support.Archives.tar;
import static battleship.support.Archives.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.support.Archives.HardLink;
import battleship.support.Archives.Link;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    @TempDir
    Path folder;

    @Test
    void anArchiveThatIsTooDeepIsRefused() throws IOException {
        String deep = "a/".repeat(1500);

        for (byte[] archive : List.of(zip(deep + "x", ""), zip(deep, ""), tar(deep + "x", ""))) {
            assertThatThrownBy(() -> Archive.unpack(saved(archive))).hasMessageContaining("limit of 100 folders");
        }
    }

    @Test
    void aHardLinkIsACopyOfAFileInTheArchiveAndOfNoOther() throws IOException {
        new Tree(folder).with("outside", "secret");
        Path relative = Path.of("../".repeat(20) + folder.resolve("outside"));

        Archive.Unpacked unpacked = Archive.unpackWithoutLinks(
                saved(tar("a", "text", "b", new HardLink("./a"), "c", new HardLink(relative.toString()))));

        assertThat(unpacked.root().resolve("b")).hasContent("text");
        assertThat(unpacked.links()).containsExactly(unpacked.root().resolve("c"));
        assertThat(unpacked.root().resolve("c")).doesNotExist();
    }

    @Test
    void noCaseGoesMissingBecauseItIsALink() throws IOException {
        Path tests = saved(tar("1.in", "", "2.in", new Link("1.in")));

        assertThatThrownBy(() -> Archive.unpack(tests)).hasMessageContaining("'2.in' is a link");
    }

    private Path saved(byte[] archive) {
        return new Tree(folder).with("d.zip", archive).path("d.zip");
    }
}
