package battleship.tournament.coach;

import battleship.io.message.Messages;
import battleship.tournament.board.GameRules;
import battleship.tournament.play.PlayedGame;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts the shots that one bot wastes. It takes the games in their order, and leaves out those that were forfeited. */
public final class Coach {
    private static final class Count {
        final BotFinding.Example first;
        long shots;
        int games;

        Count(BotFinding.Example first) {
            this.first = first;
        }
    }

    private final GameRules rules;
    private final Map<Waste, Count> counts = new EnumMap<>(Waste.class);
    private final Set<Waste> undecided = EnumSet.noneOf(Waste.class);
    private long shots;
    private boolean hasForfeited;

    public Coach(GameRules rules) {
        this.rules = rules;
    }

    public void add(int number, PlayedGame game, WastedShots wasted) {
        if (game.forfeit() != null) {
            hasForfeited = true;
            return;
        }
        shots += game.score(rules);
        undecided.addAll(wasted.undecided());
        wasted.byWaste().forEach((waste, numbers) -> {
            Count count = counts.computeIfAbsent(
                    waste, first -> new Count(new BotFinding.Example(number, game, numbers.nextSetBit(0) + 1)));
            count.shots += numbers.cardinality();
            count.games++;
        });
    }

    /** The most frequent first. */
    public List<BotFinding> findings() {
        return counts.entrySet().stream()
                .filter(one -> isConfirmed(one.getKey(), one.getValue().first))
                .map(one -> finding(one.getKey(), one.getValue()))
                .sorted(Comparator.comparingLong(BotFinding::count).reversed())
                .toList();
    }

    private boolean isConfirmed(Waste waste, BotFinding.Example first) {
        return WasteVerifier.confirms(waste, first.game(), first.shot() - 1, rules);
    }

    private BotFinding finding(Waste waste, Count count) {
        String atLeast = undecided.contains(waste) ? "at least " : "";
        BotFinding.Example first = count.first;
        String text = "Of its " + Messages.count(shots, "shot")
                + (hasForfeited ? " in games that it does not forfeit, " : ", ")
                + atLeast + Messages.number(count.shots) + (count.shots == 1 ? " goes " : " go ") + waste.where()
                + ". That happens in " + atLeast + Messages.count(count.games, "game") + ", as with shot "
                + first.shot()
                + " of game " + Messages.number(first.number()) + ", at `"
                + rules.nameOf(first.game().shots().get(first.shot() - 1).cell()) + "`.";
        return new BotFinding(false, waste.code(), count.shots, text, first, List.of(), List.of());
    }
}
