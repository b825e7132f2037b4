package battleship.game.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.CaseReader;
import battleship.game.format.registry.Formats;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.wording.Language;
import battleship.support.Cases;
import battleship.support.NaiveModel;
import java.io.ByteArrayInputStream;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RecordingTest {

    @Property(tries = 60, seed = "1")
    void itsAnswersAreTheNaiveModelsAndAnyStretchIsPartOfTheWhole(
            @ForAll("longerThanAStretch") String input, @ForAll @IntRange(max = 29) int first)
            throws BadInputException {
        Recording whole = recording(input, 0, 1000);
        Recording part = recording(input, first, 5);

        assertThat(whole.frames().stream().map(Recording.Frame::answer).collect(Collectors.joining()))
                .isEqualTo(NaiveModel.answer(input));
        assertThat(whole.continues()).isFalse();
        assertThat(part.frames()).isEqualTo(whole.frames().subList(first, first + 5));
        assertThat(part.continues()).isTrue();
    }

    @Example
    void picturesShowEachShipsShapeItsHitsAndTheMisses() throws BadInputException {
        Recording recording = recording(
                "3 6 place 1 3 0 0 H place 1 2 1 0 V place 1 1 2 2 H attack 2 0 1 attack 2 1 1 attack 1 0 0", 4, 9);

        assertThat(recording.before()).extracting(Recording.Picture::cells).containsExactly("lHrt..b.s", ".........");
        assertThat(recording.frames())
                .extracting(frame -> frame.picture().cells())
                .containsExactly("lHrto.b.s", "o........");
    }

    @Provide
    Arbitrary<String> longerThanAStretch() {
        return Arbitraries.oneOf(
                Cases.duel(Cases.evenly(1, 30), 40, 60),
                Cases.sonar().filter(text -> text.lines().count() > 40));
    }

    private static Recording recording(String input, int first, int count) throws BadInputException {
        CaseReader reader = new CaseReader(Input.stored(new ByteArrayInputStream(input.getBytes(UTF_8))), Formats.ALL);
        return Recording.of(reader, Language.EN, first, count);
    }
}
