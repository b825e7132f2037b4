package battleship.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.format.registry.Formats;
import battleship.support.NaiveModel;
import battleship.support.Played;
import battleship.support.RandomCases;
import battleship.support.Trickle;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class FormatPropertiesTest {

    @Property(seed = "1")
    void soloAgreesWithTheModel(@ForAll long seed) {
        assertAgrees(RandomCases.solo(new Random(seed)));
    }

    @Property(seed = "2")
    void sonarAgreesWithTheModel(@ForAll long seed) {
        assertAgrees(RandomCases.sonar(new Random(seed)));
    }

    @Property(seed = "3")
    void duelAgreesWithTheModel(@ForAll long seed) {
        assertAgrees(RandomCases.duel(new Random(seed)));
    }

    @Property(seed = "4", tries = 10)
    void aCaseOfManyBatchesAgreesWithTheModel(@ForAll long seed) {
        assertAgrees(RandomCases.duel(new Random(seed), 150, 5000));
    }

    @Property(seed = "5", tries = 600)
    void everyWayToSaveACaseGivesTheCleanResult(@ForAll long seed, @ForAll Saving saving) {
        String clean = RandomCases.any(new Random(seed));

        Played played = Played.play(saving.save(clean));

        assertThat(played.problem()).isEmpty();
        assertThat(played.text()).isEqualTo(NaiveModel.answer(clean));
    }

    @Property(seed = "6", tries = 150)
    void itDoesNotMatterHowTheBytesArrive(@ForAll long seed, @ForAll Saving saving) {
        Random random = new Random(seed);
        String clean = RandomCases.any(random);

        Played played = new Played(Input.live(new Trickle(saving.save(clean), random)), Formats.ALL).play();

        assertThat(played.problem()).isEmpty();
        assertThat(played.text()).isEqualTo(NaiveModel.answer(clean));
    }

    @Property(seed = "7", tries = 2000)
    void noBytesCrashOrHang(@ForAll @Size(max = 400) byte[] bytes) {
        assertEndsCleanly(bytes);
    }

    @Property(seed = "8", tries = 3000)
    void noDamageToACaseCrashesOrHangs(@ForAll long seed, @ForAll Saving saving) {
        Random random = new Random(seed);
        byte[] bytes = saving.save(RandomCases.any(random));
        byte[] likely = "0123456789-+ \n\r#ajkHV".getBytes(UTF_8);
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(Math.min(bytes.length, random.nextBoolean() ? 20 : 200));
            bytes[at] = random.nextInt(4) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
        }
        assertEndsCleanly(Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length)));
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
