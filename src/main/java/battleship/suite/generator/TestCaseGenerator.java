package battleship.suite.generator;

import battleship.game.format.CaseGenerator;
import battleship.game.format.CaseGenerator.BuiltCase;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An endless series of cases: the built ones, then random ones. Each depends only on the seed and its number. */
public final class TestCaseGenerator {

    public static final int DEFAULT_SIZE = 60;

    /** Choosing takes a second or so, and each failing student's diagnosis asks for the same cases. */
    private static final Map<Series, List<BuiltCase>> COVERS = new ConcurrentHashMap<>();

    private record Series(Format format, long seed, boolean open) {}

    private final CaseGenerator generator;
    private final long seed;
    private final boolean open;
    private final List<BuiltCase> built;

    public TestCaseGenerator(Format format, long seed, boolean open) {
        this(format, seed, open, false);
    }

    /** With {@code cover}, and for every variant, the built cases are chosen from many that the seed gives. */
    public TestCaseGenerator(Format format, long seed, boolean open, boolean cover) {
        this.generator = format.generator();
        this.seed = seed;
        this.open = open;
        this.built = cover || !format.isStandard()
                ? COVERS.computeIfAbsent(
                        new Series(format, seed, open), series -> new Cover(format, open, randomFor(-1)).choose())
                : format.validator().allowed(generator.builtCases(), open);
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
