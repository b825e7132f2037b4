package battleship.game.situation;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The value of each {@link Feature} that applies to one move, or to one cell of a drawing. A flag is 1 or 0. */
public final class Situation {
    public static final int ABSENT = Integer.MIN_VALUE;

    private final Map<Feature, Integer> values = new EnumMap<>(Feature.class);

    Situation() {}

    public int valueOf(Feature feature) {
        return values.getOrDefault(feature, ABSENT);
    }

    void set(Feature feature, int value) {
        values.put(feature, value);
    }

    void set(Feature feature, boolean holds) {
        set(feature, holds ? 1 : 0);
    }

    /** Sets it if all have the same value. */
    <T> void setIfShared(Feature feature, List<T> all, ToIntFunction<T> value) {
        int first = value.applyAsInt(all.get(0));
        if (all.stream().allMatch(one -> value.applyAsInt(one) == first)) {
            set(feature, first);
        }
    }
}
