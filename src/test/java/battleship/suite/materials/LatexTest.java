package battleship.suite.materials;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.wording.Language;
import battleship.io.message.Markdown;
import org.junit.jupiter.api.Test;

class LatexTest {
    @Test
    void aTeachersWordsStayText() {
        assertThat(Latex.of("Print " + Markdown.code("\\input{x}  50% `it's` --") + ".\n"))
                .isEqualTo(
                        "Print \\texttt{\\textbackslash{}input\\{x\\}~ 50\\% }\\verb|`|\\texttt{it}\\verb|'|\\texttt{s}\\verb|`|\\texttt{ -{}-{}}.\n");
    }

    @Test
    void headingsAndListsKeepTheirForm() {
        assertThat(Latex.of("## Input\n\n1. one\n2. two\n\n- long\n  line\n")).isEqualTo("""
                \\section*{Input}

                \\begin{enumerate}
                \\item one
                \\item two
                \\end{enumerate}

                \\begin{itemize}
                \\item long
                  line
                \\end{itemize}
                """);
    }

    @Test
    void ourOwnProseNeedsNoEscaping() {
        for (Format format : Formats.ALL) {
            assertThat((format.rules(Language.EN, true) + format.rules(Language.EN, false))
                            .replaceAll("`.*?`|(?m)^## ", ""))
                    .doesNotContainPattern("[#$%&_{}\\\\^~<>\"*]");
        }
    }
}
