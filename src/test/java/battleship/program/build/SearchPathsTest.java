package battleship.program.build;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchPathsTest {
    @Test
    void librariesAreShownButNoSharedOrRelativeFolder(@TempDir Path root) throws IOException {
        Tree tree = new Tree(root).with("py/a.py", "").with("jars/a.jar", "").with("b.jar", "");
        Path shared = Path.of(System.getProperty("java.io.tmpdir"));
        Path link = Files.createSymbolicLink(tree.path("link"), shared);

        assertThat(SearchPaths.libraries(Map.of(
                        "PYTHONPATH", tree.path("py") + "::src:" + tree.path("missing"),
                        "CLASSPATH", tree.path("jars") + "/*:" + tree.path("b.jar"),
                        "NODE_PATH", shared + ":" + link,
                        "LD_LIBRARY_PATH", "/",
                        "PATH", root.toString())))
                .containsExactlyInAnyOrder(tree.path("py"), tree.path("jars"), tree.path("b.jar"));
    }
}
