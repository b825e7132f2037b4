package battleship.program.language;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.support.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeachersTableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {version: 2, languages: {}}                                  | has version 2
        {version: 1, languages: {c: {flag: -O0}}}                    | there is no field 'flag'
        {version: 1, languages: {x: {extensions: .x}}}               | needs both 'extensions' and 'run'
        {version: 1, languages: {c: {run: '{binary}'}}}              | there is no placeholder {binary}
        {version: 1, languages: {c: {run: 'a > b'}}}                 | is not one plain command
        {version: 1, languages: [                                    | is not valid YAML
        """)
    void aTableThatCannotWorkIsRefused(String table, String message, @TempDir Path root) {
        Path file = new Tree(root).with("l.yaml", table).path("l.yaml");

        assertThatThrownBy(() -> LanguageTable.of(file, false))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(message);
    }
}
