package battleship.program.submission;

import static battleship.support.Archives.gzip;
import static battleship.support.Archives.tar;
import static battleship.support.Archives.zip;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Archives;
import battleship.support.Downloads;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionFilesTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void archivesOfEveryKindAreUnpacked() throws IOException {
        tree.with("class/bo.tar", tar("./a.py", "1"))
                .with("class/cai.tar.gz", gzip(tar("work/a.py", "2")))
                .with("class/dan.zip", zip("notes.txt", "", "inner.tgz", gzip(tar("deep.zip", zip("a.py", "3")))))
                .with("class/eve.zip", gzip(tar("a.py", "4")));

        assertThat(Downloads.at(tree, "class").programs())
                .containsExactly(
                        "bo: a.py holds 1", "cai: work/a.py holds 2", "dan: inner/a.py holds 3", "eve: a.py holds 4");
    }

    @Test
    void whatCannotBeReadOrTriedIsNamed() throws IOException {
        byte[] whole = gzip(tar("a.py", "1"));
        tree.with("class/bomb.zip", Archives.claiming(300 << 20, zip("a.py", "1")))
                .with("class/cut.tar.gz", Arrays.copyOf(whole, whole.length / 2))
                .with("class/escapes.zip", zip("../a.py", "1"))
                .withEmpty("class/packed.rar", "class/sharp/Program.cs", "class/sharp/helper.py");
        Downloads plain = Downloads.at(tree, "class");

        assertThat(plain.candidatesOf("bomb").unread())
                .singleElement()
                .asString()
                .contains("past the limit of 256 MiB");
        assertThat(plain.candidatesOf("cut").unread())
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(plain.candidatesOf("escapes").unread())
                .singleElement()
                .asString()
                .contains("points outside");
        assertThat(plain.candidatesOf("packed").unread())
                .singleElement()
                .asString()
                .contains("only zip, tar and tar.gz");
        assertThat(plain.candidatesOf("sharp").untried())
                .singleElement()
                .asString()
                .contains("Program.cs: no known language");
    }

    @Test
    void aLinkIsNotCopied() throws IOException {
        tree.with("t/a.out", "Miss").with("class/ada/a.py", "").withLink("class/ada/key", "../../t/a.out");
        Candidates found = Downloads.at(tree, "class").candidatesOf("ada");

        assertThat(found.files()).containsExactly("a.py");
        assertThat(found.programs().get(0).source().folder().resolve("key")).doesNotExist();
    }
}
