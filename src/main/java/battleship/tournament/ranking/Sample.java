package battleship.tournament.ranking;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;

/** Whole numbers that are taken one at a time, for their mean. */
public final class Sample {
    private static final double CONFIDENCE = 0.95;

    /** From here on, the factor of a margin is the same to three places. */
    private static final int MANY = 10_000;

    private static final Map<Integer, Double> FACTORS = new ConcurrentHashMap<>();

    private int count;
    private long sum;
    private long squares;

    public void add(int value) {
        count++;
        sum += value;
        squares += (long) value * value;
    }

    public int count() {
        return count;
    }

    public double mean() {
        return (double) sum / count;
    }

    /** Half the width of the mean's 95% interval, by Student's t. One value has none. */
    public OptionalDouble margin() {
        if (count < 2) {
            return OptionalDouble.empty();
        }
        double variance = (double) (count * squares - sum * sum) / count / (count - 1);
        return OptionalDouble.of(
                FACTORS.computeIfAbsent(Math.min(MANY, count - 1), Sample::factorFor) * Math.sqrt(variance / count));
    }

    /** Whether the mean is further from 0 than its margin. */
    boolean differsFromZero() {
        return Math.abs(mean()) > margin().orElse(Double.POSITIVE_INFINITY);
    }

    private static double factorFor(int degrees) {
        double low = 0;
        double high = Math.PI / 2;
        while (high - low > 1e-12) {
            double middle = (low + high) / 2;
            if (shareWithin(middle, degrees) < CONFIDENCE) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.sqrt(degrees) * Math.tan(low);
    }

    /** How much of the distribution lies within t of 0, where tan(angle) is t over the root of the degrees. The series is finite. */
    private static double shareWithin(double angle, int degrees) {
        boolean isOdd = degrees % 2 == 1;
        double cosine = Math.cos(angle);
        double term = isOdd ? cosine : 1;
        double series = 0;
        for (int power = isOdd ? 1 : 0; power <= degrees - 2; power += 2) {
            series += term;
            term *= cosine * cosine * (power + 1) / (power + 2);
        }
        return isOdd ? (angle + Math.sin(angle) * series) * 2 / Math.PI : Math.sin(angle) * series;
    }
}
