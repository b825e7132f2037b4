package battleship.testgen;

import battleship.format.CaseGenerator;
import battleship.format.CaseGenerator.BuiltCase;
import battleship.format.Format;
import battleship.format.GameRecord;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An endless series of cases: the built ones, then random ones. Each depends only on the seed and its number. */
public final class TestCaseGenerator {

    public static final int DEFAULT_SIZE = 60;

    private final CaseGenerator generator;
    private final long seed;
    private final boolean open;
    private final List<BuiltCase> built;

    public TestCaseGenerator(Format format, long seed, boolean open) {
        this.generator = format.generator();
        this.seed = seed;
        this.open = open;
        this.built = generator.builtCases().stream()
                .filter(builtCase -> format.validator().allows(builtCase.game(), open))
                .toList();
    }

    public boolean mayBeOpen() {
        return open;
    }

    public Stream<GameRecord> games() {
        return LongStream.iterate(0, index -> index + 1).mapToObj(this::game);
    }

    public int builtCount() {
        return built.size();
    }

    /** "007-touching-ships", for the case with this index from 0. */
    public String name(long index) {
        String number = Long.toString(index + 1);
        return "0".repeat(Math.max(0, 3 - number.length())) + number + "-"
                + (index < built.size() ? built.get((int) index).name() : "random");
    }

    public GameRecord game(long index) {
        return index < built.size() ? built.get((int) index).game() : generator.random(randomFor(index), open);
    }

    /** {@link Random}'s algorithm is fixed by its specification, but close seeds start alike unless they are mixed. */
    private Random randomFor(long index) {
        return new Random(mixed(mixed(seed) + index));
    }

    private static long mixed(long bits) {
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L + 1;
        }
        return bits ^ (bits >>> 32);
    }
}
