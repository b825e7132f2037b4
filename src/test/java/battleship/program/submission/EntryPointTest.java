package battleship.program.submission;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.build.BuildPlan;
import battleship.program.language.LanguageTable;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryPointTest {
    /** The files have @ between them, and an equals sign before their text. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``       | ``    | __main__.py=1@longer.py=1234                | python __main__.py
        ``       | ``    | main.py=1@check.py=1234                     | python main.py
        ``       | ``    | main.py=1@__main__.py=1                     | python __main__.py
        ``       | ``    | main.py2=1@check.py2=1234                   | python2 main.py2
        ``       | ``    | old.py3=import lib@lib.py=1                 | python old.py3
        ``       | ``    | main.js=1@a.js=1234                         | javascript main.js
        ``       | ``    | a.cc=int main() {}@b.c=int b;@run=#!/bin/sh | c++ a.cc
        ``       | ``    | A.java=class A {void main(){}} class Main {void main(){}} | java A.java Main
        ``       | b.B   | Main.java=class Main {void main(){}}@B.java=package b; class B {void main(){}} | java B.java b.B
        ``       | b.py  | __main__.py=1@b.py=1                        | python b.py
        cpp      | ``    | a.c=int main() {}                           | c++ a.c
        python2  | ``    | __main__.py=1@b.py=1                        | python2 __main__.py
        python3  | ``    | a.py=1@b.cc=int main() {}                   | python a.py
        ``       | c.py  | a.py=1                                      | c.py, is not among its files
        ``       | ``    | a.py=1@b.py=1                               | could start in several places
        ``       | ``    | a.py=1@b.cc=int main() {}                   | several languages
        ``       | ``    | Main.odin=1@generate.py=1                   | several languages
        cppgmp   | ``    | a.cc=int main() {}                          | no program that can be run as cppgmp
        ``       | ``    | a.sno=1                                     | no program in a known language
        """)
    void theRulesGiveOneProgramOrAReason(
            String language, String name, String files, String expected, @TempDir Path root) throws IOException {
        Tree tree = new Tree(root);
        for (String file : files.split("@", -1)) {
            String[] nameAndText = file.split("=", 2);
            tree.with("program/" + nameAndText[0], nameAndText[1]);
        }

        Candidates found = ProgramFinder.find(
                Submission.at(tree.path("program")),
                Optional.of(new EntryPoint(language, name)),
                LanguageTable.of(null, false),
                root);

        assertThat(Stream.concat(found.programs().stream().map(EntryPointTest::described), found.unread().stream()))
                .singleElement()
                .asString()
                .contains(expected);
    }

    private static String described(Candidates.Candidate program) {
        BuildPlan plan = program.source().plan();
        return plan.language().name() + " " + plan.entry() + " " + plan.className();
    }
}
