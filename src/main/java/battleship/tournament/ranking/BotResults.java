package battleship.tournament.ranking;

import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.coach.Coach;
import battleship.tournament.coach.Forfeits;
import battleship.tournament.coach.WastedShots;
import battleship.tournament.play.PlayedGame;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is kept of one bot's games. It takes each kind of game in order, and holds on to only a few of them. */
public final class BotResults {
    private final Entrant entrant;
    private final GameRules rules;
    private final ShotCounts shots;
    private final Coach coach;
    private final Map<Forfeits.Stage, Forfeits> forfeits = new EnumMap<>(Forfeits.Stage.class);
    private final CellCounts firstShots;
    private final CellCounts ships;
    private final Sample fleetShots = new Sample();
    private final Map<BotResults, Matches> matches = new HashMap<>();
    private BotFinding.@Nullable Example best;
    private BotFinding.@Nullable Example worst;
    private @Nullable Judgement unjudged;

    public BotResults(Entrant entrant, GameRules rules, int games) {
        this.entrant = entrant;
        this.rules = rules;
        this.shots = new ShotCounts(games, rules.cells());
        this.coach = new Coach(rules);
        this.firstShots = new CellCounts(rules.cells());
        this.ships = new CellCounts(rules.cells());
    }

    /** A game of the ranking. Games are numbered from 1. */
    public void addGame(int number, PlayedGame game, WastedShots wasted) {
        shots.add(game.score(rules));
        forfeitsIn(Forfeits.Stage.RANKING).add(number, game);
        coach.add(number, game, wasted);
        if (game.forfeit() == null) {
            firstShots.add(game.shots().stream()
                    .limit(rules.size())
                    .mapToInt(Shot::cell)
                    .distinct());
            BotFinding.Example example = new BotFinding.Example(number, game, game.score(rules));
            best = best == null || example.shot() < best.shot() ? example : best;
            worst = worst == null || example.shot() > worst.shot() ? example : worst;
        }
    }

    public void addFleet(int number, PlayedGame placed) {
        forfeitsIn(Forfeits.Stage.PLACING).add(number, placed);
        if (placed.forfeit() == null) {
            ships.add(placed.fleet().stream()
                    .flatMap(ship -> ship.cells().stream())
                    .mapToInt(rules::numberOf));
        }
    }

    /** Its game at a fleet that another student's bot placed. */
    public void addGameOfMatch(int number, PlayedGame game) {
        forfeitsIn(Forfeits.Stage.MATCH).add(number, game);
    }

    /** What the best yardstick needed for one of this bot's fleets. */
    public void addFleetShots(int count) {
        fleetShots.add(count);
    }

    public void addMatches(BotResults other, Matches own) {
        matches.merge(other, own, Matches::plus);
        other.matches.merge(this, own.reversed(), Matches::plus);
    }

    /** Some of its games could not be judged, so it gets no rank. The first reason stands. */
    public void withhold(Judgement reason) {
        unjudged = unjudged == null ? reason : unjudged;
    }

    public Entrant entrant() {
        return entrant;
    }

    public String name() {
        return entrant.name();
    }

    /** Why it has no rank, if so. Its figures then mean nothing. */
    public Optional<Judgement> unjudged() {
        return Optional.ofNullable(unjudged);
    }

    public ShotCounts shots() {
        return shots;
    }

    /** Where the first shots of its games went, as many as the board has rows. */
    public CellCounts firstShots() {
        return firstShots;
    }

    public CellCounts ships() {
        return ships;
    }

    /** The shots that the best yardstick needed for its fleets. Empty unless it placed some. */
    public Optional<Sample> fleetShots() {
        return Optional.of(fleetShots).filter(sample -> sample.count() > 0);
    }

    public Matches against(BotResults other) {
        return matches.getOrDefault(other, Matches.NONE);
    }

    /** Of the games that it did not forfeit. */
    public Optional<BotFinding.Example> bestGame() {
        return Optional.ofNullable(best);
    }

    public Optional<BotFinding.Example> worstGame() {
        return Optional.ofNullable(worst);
    }

    long forfeits(Set<Forfeits.Stage> stages) {
        return forfeitsIn(stages).mapToLong(Forfeits::count).sum();
    }

    /** None of them comes from a game at another student's fleet. */
    public List<BotFinding> findingsForStudent() {
        return findings(Forfeits.Stage.OF_ONE_STUDENT);
    }

    /** Its forfeits come first. */
    List<BotFinding> findings(Set<Forfeits.Stage> stages) {
        return Stream.concat(
                        forfeitsIn(stages).flatMap(some -> some.findings(entrant.flush()).stream()),
                        coach.findings().stream())
                .toList();
    }

    /** {@code AC} if it has a rank and forfeited nothing. */
    public Verdict worstVerdict() {
        return unjudged != null
                ? unjudged.verdict()
                : forfeits.values().stream()
                        .map(Forfeits::worst)
                        .max(Comparator.naturalOrder())
                        .orElse(Verdict.AC);
    }

    private Forfeits forfeitsIn(Forfeits.Stage stage) {
        return forfeits.computeIfAbsent(stage, Forfeits::new);
    }

    private Stream<Forfeits> forfeitsIn(Set<Forfeits.Stage> stages) {
        return stages.stream().flatMap(stage -> Stream.ofNullable(forfeits.get(stage)));
    }
}
