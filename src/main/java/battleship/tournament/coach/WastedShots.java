package battleship.tournament.coach;

import battleship.tournament.board.FleetSearch;
import battleship.tournament.board.Knowledge;
import battleship.tournament.board.Positions;
import battleship.tournament.board.Shot;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The shots of one game that were wasted in each way, by their numbers from 0.
 *
 * @param undecided the ways that could not be decided for every shot
 */
public record WastedShots(Map<Waste, BitSet> byWaste, Set<Waste> undecided) {
    public static WastedShots in(List<Shot> shots, Positions positions) {
        WastedShots wasted = new WastedShots(new EnumMap<>(Waste.class), EnumSet.noneOf(Waste.class));
        Knowledge known = new Knowledge(positions);
        FleetSearch search = new FleetSearch(known);
        for (int number = 0; number < shots.size(); number++) {
            Shot shot = shots.get(number);
            if (known.isTried(shot.cell())) {
                wasted.add(Waste.REPEAT, number);
            } else {
                if (!shot.hit()) {
                    wasted.note(Waste.IMPOSSIBLE, number, search.shipOn(shot.cell(), 0));
                }
                if (known.hasHitShipAfloat()) {
                    wasted.note(Waste.ELSEWHERE, number, search.shipOn(shot.cell(), 1));
                }
            }
            known.learn(shot);
        }
        return wasted;
    }

    public List<Waste> of(int shot) {
        return byWaste.entrySet().stream()
                .filter(way -> way.getValue().get(shot))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void note(Waste waste, int shot, FleetSearch.Conclusion ship) {
        if (ship == FleetSearch.Conclusion.IMPOSSIBLE) {
            add(waste, shot);
        } else if (ship == FleetSearch.Conclusion.OPEN) {
            undecided.add(waste);
        }
    }

    private void add(Waste waste, int shot) {
        byWaste.computeIfAbsent(waste, first -> new BitSet()).set(shot);
    }
}
