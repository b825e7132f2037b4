package battleship.program.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageFileTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                  | l.yaml:1: is empty
            languages: {}                                       | l.yaml:1: expected both 'version: 1' and 'languages:'
            version: 1;languages: {};c: {}                      | l.yaml:3: there is no field 'c'
            version: 1;languages:;  c:;    flag: -O0            | l.yaml:4: there is no field 'flag' in the language c
            version: 1;languages:;  c: {when: {x: {flag: -O0}}} | l.yaml:3: there is no field 'flag' in the language c
            version: 1;languages:;  c: {flags: a, flags: b}     | l.yaml:3: flags: is set twice
            version: 1;languages:;  c: {entry: '('}             | l.yaml:3: entry: '(' is not a regular expression
            version: 1;languages:;  c: {hints: {'(': x}}        | '(' is not a regular expression
            version: 1;languages:;  c:;    run: {program}       | l.yaml:4: run: expected one value; put quotes around
            version: 1;languages:;  c: {build: cc, flags: -O0}  | c: has flags, but no command has {flags}
            """)
    void whatIsNotUnderstoodIsRefused(String lines, String cause) {
        assertThatThrownBy(() -> read(lines)).isInstanceOf(UserException.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                       | -w        | gcc
            {flags: }                | ''        | gcc
            {flags: [-Wall -O0, -g]} | -Wall,-O0,-g | gcc
            {run: a.out}             | -w        | ''
            {build: cc}              | ''        | ''
            """)
    void aFieldThatIsLeftOutIsInheritedUnlessItGoesWithAReplacedCommand(
            String fields, String flags, String debianPackage) throws IOException {
        ProgrammingLanguage c = read("version: 1;languages:;  C: " + fields)
                .ofSource(Path.of("a.c"))
                .orElseThrow();

        assertThat(String.join(",", c.flags())).isEqualTo(flags);
        assertThat(c.debianPackage()).isEqualTo(debianPackage);
    }

    private LanguageTable read(String lines) throws IOException {
        return LanguageTable.of(
                new Tree(root).with("l.yaml", lines.replace(';', '\n')).path("l.yaml"), false);
    }
}
