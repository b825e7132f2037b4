package battleship.load.measure;

import battleship.io.error.Invocation;
import battleship.io.message.Messages;
import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Measures the heap, and refuses a load that it cannot hold. */
public final class Heap {

    private static final long MIB = 1 << 20;

    /** All that is not a game. */
    private static final long BASE = 44 * MIB;

    /** A thread's histograms. */
    private static final long A_THREAD = 2 * MIB;

    /** What a game and each of its boards keep alive, and a third more to collect in. */
    private static final long A_GAME = 1700;

    private static final long A_BOARD = 1700;

    /** Every collector needs some of the heap for new objects. */
    private static final double MOST_LASTING = 0.85;

    /** From about this size on, Java's references take eight bytes, and a game half as much again. */
    private static final long WIDE_REFERENCES = 31 * 1024 * MIB;

    /**
     * What Java has been given, in bytes.
     *
     * @param lasting the share of the heap that can hold objects for long
     */
    record Capacity(long heap, double lasting, boolean narrowReferences, long memory) {}

    private Heap() {}

    /** The reason why the plan's games cannot all be alive here, with what to do about it. It is one of {@code shares}. */
    public static Optional<String> shortfall(LoadPlan plan, int threads, int shares) {
        long heap = Long.parseLong(option("MaxHeapSize"));
        long oldGeneration = pools().filter(MemoryPoolMXBean::isUsageThresholdSupported)
                .mapToLong(pool -> pool.getUsage().getMax())
                .max()
                .orElse(heap);
        Capacity capacity = new Capacity(
                heap,
                Math.min(MOST_LASTING, (double) oldGeneration / heap),
                isOn("UseCompressedOops"),
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
        int boards = plan.format().generator().opening(new Random(0)).setup().boards();
        return shortfall(plan.mostLive(), boards, threads, shares, capacity);
    }

    static Optional<String> shortfall(int games, int boards, int threads, int shares, Capacity capacity) {
        long base = BASE + threads * A_THREAD;
        double narrow = (A_GAME + boards * A_BOARD) / capacity.lasting();
        double aGame = capacity.narrowReferences() ? narrow : narrow * 1.5;
        long fitting = (long) (Math.max(0, Math.min(capacity.heap(), capacity.memory()) - base) / aGame);
        if (games <= fitting) {
            return Optional.empty();
        }
        // The generations' shares are rounded differently at each size, so the advice leaves a little over.
        double ample = 1.05 * (base + games * narrow);
        double needed = capacity.narrowReferences() && ample < WIDE_REFERENCES ? ample : 1.5 * ample;
        long mebibytes = (long) Math.ceil(needed / MIB);
        String lack = needed > capacity.memory()
                ? "this machine's memory is " + inMebibytes(capacity.memory()) + "; on a larger one, use"
                : "the heap is " + inMebibytes(capacity.heap()) + "; use";
        return Optional.of("too little room for " + Messages.count(games, "live game") + ": " + lack + " "
                + Invocation.withOption("-Xmx" + mebibytes + "m")
                + (fitting == 0 ? "" : ", or use --concurrent " + fitting * shares + " at most"));
    }

    private static String inMebibytes(long bytes) {
        return Messages.size(bytes / MIB * MIB);
    }

    /** Whether Java collects in full when it is asked to. */
    public static boolean canBeMeasured() {
        return !isOn("DisableExplicitGC") && !isOn("ExplicitGCInvokesConcurrent");
    }

    /** The bytes in use after a full collection, which stops every thread. */
    public static long live() {
        ManagementFactory.getMemoryMXBean().gc();
        // The present usage would count the whole buffer that this thread has since been given to allocate from.
        return pools().map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    /** The time that the collectors have run, leaving out what they do beside the program. */
    static long collectingMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private static Stream<MemoryPoolMXBean> pools() {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == MemoryType.HEAP);
    }

    private static boolean isOn(String name) {
        return Boolean.parseBoolean(option(name));
    }

    private static String option(String name) {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption(name)
                .getValue();
    }
}
