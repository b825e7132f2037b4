package battleship.game.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.registry.Formats;
import battleship.game.wording.Language;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static final Format SONAR = Formats.named("sonar").orElseThrow();

    @Test
    void anOutputsLanguageIsThatOfMostOfItsLinesInAnyLetterCase() {
        String english = "b2 touched!\n";
        String catalan = "a1 aigua! vaixell mes proper a distancia 1\n";

        assertThat(SONAR.languageOf(english + catalan + catalan)).isEqualTo(Language.CA);
        assertThat(SONAR.languageOf(english + english + catalan)).isEqualTo(Language.EN);
        assertThat(SONAR.languageOf(catalan.toUpperCase(Locale.ROOT))).isEqualTo(Language.CA);
        assertThat(SONAR.languageOf("")).isEqualTo(Language.EN);
    }
}
