package battleship.game.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import battleship.io.error.UserException;
import battleship.support.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseFileTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            size: 12 | 1: the key based_on is missing
            based_on: solo;version: 2 | 2: has version 2, and this release reads 1
            based_on: chess | 1: based_on: 'chess' is not supported; expected one of solo, sonar, duel
            based_on: solo;sise: 12 | 2: there is no field 'sise'
            based_on: duel;size: 12 | 2: there is no field 'size' in an exercise that is based on duel
            based_on: solo;size: 6;size: 7 | 3: size: is set twice
            based_on: solo;size: 27 | 2: size: expected a whole number from 5 to 26, found '27'
            based_on: solo;compare: loose | 2: compare: 'loose' is not supported; expected one of
            based_on: solo;fleet: [] | 2: fleet: needs at least one ship
            based_on: solo;fleet:;- {name: a, length: 2};- {name: A, length: 3} | 4: fleet: two ships are named 'A'
            based_on: solo;fleet:;- {name: a, length: 11} | 3: length: a ship of 11 cells cannot fit
            based_on: solo;fleet: [3] | 2: fleet: expected keys and values
            based_on: sonar;size: 6 | 2: size: the fleet of 10 ships and 30 cells cannot fit
            based_on: sonar;size: 5;ships_may_touch: true;fleet: [4, 4, 4, 4, 3, 3, 3, 1] | 4: fleet: the fleet of 8 ships and 26 cells cannot fit
            based_on: sonar;size: 6;ships_may_touch: true;fleet: [4, 4, 4, 4, 4, 4, 4, 4, 4] | 4: fleet: the fleet of 9 ships and 36 cells cannot fit
            based_on: solo;wording:;  win: Yes | 3: there is no field 'win' in the wording of solo
            based_on: solo;wording:;  miss: Missed {ship} | 3: miss: '{ship}' is not a placeholder here
            based_on: solo;wording:;  hit: Hit {ship | 3: hit: '{ship' is not a placeholder here
            based_on: solo;wording:;  hit: MISS. | 3: hit: miss and hit have the same wording
            based_on: sonar;wording:;  hit: a 1;  miss: a {distance} | 4: miss: miss and hit have the same wording
            based_on: sonar;wording:;  water: x | 3: water: ship and water have the same wording
            based_on: sonar;wording:;  ship: # | 3: ship: expected one character, in quotes, found nothing
            based_on: duel;wording:;  hit: "" | 3: hit: is empty
            based_on: duel;wording:;  hit: "a\\nb" | 3: hit: must be one line
            based_on: duel;wording:;  miss: A\u0301gua | 3: miss: has an accent that is stored apart from its letter
            based_on: duel;wording:;  miss: op\u009d | 3: miss: has a letter that cannot be read; save the file as UTF-8
            based_on: sonar;wording:;  hit: {cell} ouch | 3: is not valid YAML
            """)
    void aFaultyFileIsRefusedWithItsLine(String lines, String cause) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(UserException.class)
                .hasMessageStartingWith("e.yaml:" + cause);
    }

    @Test
    void aPlaceholderWithoutQuotesGetsAdvice() {
        assertThatThrownBy(() -> read("based_on: sonar;wording:;  hit: {cell} ouch"))
                .hasMessageEndingWith("put quotes around a text that starts with {");
    }

    @Test
    void aTextIsAsItWasTypedAndOneLeftBlankIsEmpty() throws UserException {
        assertThat(read("based_on: solo;wording:;  miss: null;  hit: 007;  prompt:")
                        .format()
                        .exercise()
                        .wording())
                .contains(entry("miss", "null"), entry("hit", "007"), entry("prompt", ""));
    }

    private ExerciseFile read(String lines) throws UserException {
        return ExerciseFile.read(
                new Tree(root).with("e.yaml", lines.replace(';', '\n')).path("e.yaml"), "e.yaml");
    }
}
