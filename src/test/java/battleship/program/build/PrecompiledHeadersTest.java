package battleship.program.build;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.sandbox.SandboxMode;
import battleship.support.Grading;
import battleship.support.Tools;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrecompiledHeadersTest {
    private Tree tree;
    private final List<String> made = new ArrayList<>();
    private final PrecompiledHeaders headers =
            new PrecompiledHeaders((command, plan, folder) -> made.add(Files.readString(folder.resolve(plan.entry()))));

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void aHeaderIsMadeOnceForTheThirdProgramThatBeginsWithIt() throws Exception {
        assertThat(Stream.of(
                                "#include <iostream>",
                                "// Ann\n#include<iostream>",
                                "#include <vector>",
                                "/* Bo\n*/ # include <iostream>",
                                "\n#include <iostream>")
                        .map(this::getsAHeader))
                .containsExactly(false, false, false, true, true);
        assertThat(made).containsExactly("#include <iostream>\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define int long\n#include <iostream>",
                "#pragma GCC optimize(3)\n#include <iostream>",
                "// goes on \\\n#include <iostream>",
                "/* #include <iostream> */",
                "// why??/\n#include <iostream>",
                "/* a */ int x; /* b */\n#include <iostream>",
                "#include \"iostream\"",
                "#include <../own>"
            })
    void anyOtherBeginningGetsNone(String source) {
        assertThat(Stream.generate(() -> source).limit(4).map(this::getsAHeader))
                .containsOnly(false);
    }

    @Test
    void aClassIsBuiltAndToldItsErrorsAsEachProgramAloneIs() throws IOException {
        Tools.needs("g++");
        String right = "#include <iostream>\n#include <iostream>\nint main() { std::cout << %s; }\n";
        Stream.of(1, 2, 3, 4).forEach(i -> tree.with("class/" + i + "/a.cc", right.formatted(i)));
        tree.with("class/0/a.cc", right.formatted("cout")).with("class/5/a.cc", right.formatted("cout"));
        tree.with("t/a.in", Grading.ONE_MISS).with("t/a.out", "4\n");

        Grading.Graded graded = new Grading(tree).oneAtATimeIn(SandboxMode.AUTO).run();

        assertThat(graded.verdicts().values()).containsExactly("CE", "WA", "WA", "WA", "AC", "CE");
        assertThat(graded.firstJudgementOf("5")).isEqualTo(graded.firstJudgementOf("0"));
    }

    private boolean getsAHeader(String source) {
        tree.with("a.cc", source);
        try {
            ProgrammingLanguage cpp =
                    LanguageTable.of(null, false).of(Path.of("a.cc")).orElseThrow();
            return headers.readyFor(BuildPlan.ofFile(cpp, "a.cc"), tree.root()).isPresent();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
