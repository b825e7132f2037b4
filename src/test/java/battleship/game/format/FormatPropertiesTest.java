package battleship.game.format;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.registry.Formats;
import battleship.game.parsing.Input;
import battleship.game.play.Ending;
import battleship.support.Cases;
import battleship.support.NaiveModel;
import battleship.support.Played;
import battleship.support.Trickle;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class FormatPropertiesTest {

    @Property(seed = "1")
    void soloAgreesWithTheModel(@ForAll("solo") String clean) {
        assertAgrees(clean);
    }

    @Property(seed = "2")
    void sonarAgreesWithTheModel(@ForAll("sonar") String clean) {
        assertAgrees(clean);
    }

    @Property(seed = "3")
    void duelAgreesWithTheModel(@ForAll("duel") String clean) {
        assertAgrees(clean);
    }

    @Property(seed = "4", tries = 10)
    void aCaseOfManyBatchesAgreesWithTheModel(@ForAll("longDuel") String clean) {
        assertAgrees(clean);
    }

    @Property(seed = "5", tries = 600)
    void everyWayToSaveACaseGivesTheCleanResult(@ForAll("any") String clean, @ForAll Saving saving) {

        Played played = Played.play(saving.save(clean));

        assertThat(played.problem()).isEmpty();
        assertThat(played.text()).isEqualTo(NaiveModel.answer(clean));
    }

    @Property(seed = "6", tries = 150)
    void itDoesNotMatterHowTheBytesArrive(@ForAll("any") String clean, @ForAll Saving saving, @ForAll Random random) {

        Played played = new Played(Input.live(new Trickle(saving.save(clean), random)), Formats.ALL).play();

        assertThat(played.problem()).isEmpty();
        assertThat(played.text()).isEqualTo(NaiveModel.answer(clean));
    }

    @Property(seed = "7", tries = 2000)
    void noBytesCrashOrHang(@ForAll @Size(max = 400) byte[] bytes) {
        assertEndsCleanly(bytes);
    }

    @Property(seed = "8", tries = 1500)
    void noDamageToACaseCrashesOrHangs(
            @ForAll("any") String clean,
            @ForAll Saving saving,
            @ForAll("damage") Map<Integer, Byte> damage,
            @ForAll @IntRange(max = 3000) int cutOff) {
        byte[] bytes = saving.save(clean);
        damage.forEach((at, value) -> bytes[at % bytes.length] = value);
        assertEndsCleanly(Arrays.copyOf(bytes, Math.max(0, bytes.length - cutOff % bytes.length)));
    }

    @Provide
    Arbitrary<Map<Integer, Byte>> damage() {
        Arbitrary<Byte> likely =
                Arbitraries.of("0123456789-+ \n\r#ajkHV".toCharArray()).map(c -> (byte) c.charValue());
        return Arbitraries.maps(
                        Arbitraries.integers().between(0, 200), Arbitraries.oneOf(likely, likely, Arbitraries.bytes()))
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    @Provide
    Arbitrary<String> solo() {
        return Cases.solo();
    }

    @Provide
    Arbitrary<String> sonar() {
        return Cases.sonar();
    }

    @Provide
    Arbitrary<String> duel() {
        return Cases.duel();
    }

    @Provide
    Arbitrary<String> any() {
        return Cases.any();
    }

    @Provide
    Arbitrary<String> longDuel() {
        return Cases.duel(Arbitraries.just(150), 1025, 5000);
    }

    private static void assertAgrees(String clean) {
        Played played = Played.play(clean);

        assertThat(played.problem()).isEmpty();
        assertThat(played.warnings()).isEmpty();
        assertThat(played.text()).isEqualTo(NaiveModel.answer(clean));
    }

    private static void assertEndsCleanly(byte[] bytes) {
        Played played = Played.play(bytes);

        assertThat(played.ending()).isInstanceOfAny(Ending.Complete.class, Ending.Rejected.class);
        assertThat(played.problem()).matches("|[1-9]\\d*: \\P{Cntrl}+");
        assertThat(played.text()).matches("[ -~\n]*");
    }
}
