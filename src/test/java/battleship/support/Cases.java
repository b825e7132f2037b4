package battleship.support;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Clean cases as jqwik values, so that a failing one shrinks to few moves on a small board. */
public final class Cases {
    private Cases() {}

    public static Arbitrary<String> any() {
        return Arbitraries.oneOf(duel(), solo(), sonar());
    }

    public static Arbitrary<String> solo() {
        return Combinators.combine(places(5), shots(700))
                .as((places, shots) -> fleet(
                                List.of(5, 4, 3, 3, 2),
                                places,
                                (length, across) -> across ? " horizontal\n" : " vertical\n",
                                true)
                        + shots.toUpperCase(Locale.ROOT));
    }

    public static Arbitrary<String> sonar() {
        Arbitrary<List<Integer>> lengths = Combinators.combine(
                        Arbitraries.integers().between(2, 5).list().ofSize(3),
                        Arbitraries.integers().between(2, 3).list().ofSize(7))
                .as((longer, shorter) ->
                        Stream.concat(longer.stream(), shorter.stream()).toList());
        return Combinators.combine(lengths, places(10), shots(120))
                .as((ships, places, shots) ->
                        fleet(ships, places, (length, across) -> " " + length + (across ? " h\n" : " v\n"), false)
                                + "\n" + shots);
    }

    /** Boards of one sector and of several. */
    public static Arbitrary<String> duel() {
        return duel(
                Arbitraries.oneOf(
                        Arbitraries.integers().between(1, 5),
                        Arbitraries.integers().between(60, 200)),
                0,
                200);
    }

    public static Arbitrary<String> duel(Arbitrary<Integer> sizes, int fewestCommands, int mostCommands) {
        return sizes.flatMap(n -> {
            Arbitrary<Integer> player = Arbitraries.integers().between(1, 2);
            Arbitrary<Integer> near = evenly(-1, n + 1);
            Arbitrary<String> attack = Combinators.combine(player, near, near).as("attack %d %d %d\n"::formatted);
            Arbitrary<String> place = Combinators.combine(player, near, near, near, Arbitraries.of("H", "V"))
                    .as("place %d %d %d %d %s\n"::formatted);
            return Arbitraries.oneOf(attack, attack, place)
                    .list()
                    .ofMinSize(fewestCommands)
                    .ofMaxSize(mostCommands)
                    .withSizeDistribution(RandomDistribution.uniform())
                    .map(commands -> n + "\n" + commands.size() + "\n" + String.join("", commands));
        });
    }

    public static Arbitrary<Integer> evenly(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<List<Integer>> places(int ships) {
        return evenly(0, 199).list().ofSize(ships);
    }

    private static Arbitrary<String> shots(int most) {
        return evenly(0, 99)
                .map(cell -> nameOf(cell) + "\n")
                .list()
                .ofMaxSize(most)
                .withSizeDistribution(RandomDistribution.uniform())
                .map(shots -> String.join("", shots));
    }

    /** Each ship takes the first free position from its own place on, where a place is a cell and a direction. */
    private static String fleet(
            List<Integer> lengths, List<Integer> places, BiFunction<Integer, Boolean, String> rest, boolean upper) {
        StringBuilder text = new StringBuilder();
        Set<List<Integer>> taken = new HashSet<>();
        for (int ship = 0; ship < lengths.size(); ship++) {
            for (int place = places.get(ship); ; place = (place + 1) % 200) {
                int cell = place / 2;
                var cells = NaiveModel.ship(cell / 10, cell % 10, lengths.get(ship), place % 2 == 0);
                if (cells.stream().flatMap(List::stream).allMatch(index -> index < 10)
                        && Collections.disjoint(taken, cells)) {
                    taken.addAll(cells);
                    text.append(upper ? nameOf(cell).toUpperCase(Locale.ROOT) : nameOf(cell))
                            .append(rest.apply(lengths.get(ship), place % 2 == 0));
                    break;
                }
            }
        }
        return text.toString();
    }

    private static String nameOf(int cell) {
        return "" + (char) ('a' + cell / 10) + (cell % 10 + 1);
    }
}
