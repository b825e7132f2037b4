package battleship.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.checker.Checker;
import battleship.io.Escaper;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The slips of one output that its comparing rule minds. */
final class Slips {
    /** The rest of an output of many sorts of debug lines would tell nothing new. */
    static final int MOST = 100;

    private static final int LONGEST_EXAMPLE = 70;

    private final Checker checker;
    private final Map<List<String>, Boolean> minded = new HashMap<>();
    private final Map<Slip.Key, Slip> found = new LinkedHashMap<>();

    Slips(Checker checker) {
        this.checker = checker;
    }

    /** Whether the rule tells the two apart, where they stand for the same slip in the smallest of outputs. */
    boolean minds(String wanted, String printed) {
        return !wanted.equals(printed)
                && minded.computeIfAbsent(
                        List.of(wanted, printed),
                        both -> checker.check(wanted.getBytes(UTF_8), printed.getBytes(UTF_8))
                                .isPresent());
    }

    void add(Slip.Key key, String printed, String wanted, boolean isAnswer) {
        add(key, printed, wanted, isAnswer, Set.of());
    }

    void add(Slip.Key key, String printed, String wanted, boolean isAnswer, Set<Slip.Place> places) {
        boolean counts = checker.rule() != Checker.Rule.GAME
                || key.type() == Slip.Type.UNREADABLE
                || key.type() == Slip.Type.NO_DRAWING;
        if (counts && (found.size() < MOST || found.containsKey(key))) {
            found.merge(
                    key,
                    new Slip(
                            key,
                            Escaper.shortened(printed, LONGEST_EXAMPLE),
                            wanted,
                            1,
                            isAnswer ? 1 : 0,
                            places,
                            false),
                    Slip::plus);
        }
    }

    List<Slip> all() {
        return List.copyOf(found.values());
    }
}
