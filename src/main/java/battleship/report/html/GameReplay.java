package battleship.report.html;

import battleship.game.picture.Recording;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.Shot;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.coach.Waste;
import battleship.tournament.coach.WastedShots;
import battleship.tournament.play.PlayedGame;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A bot's game, for a page to step through.
 *
 * @param fleet the board before any shot, as in {@link Recording.Picture}
 * @param shots each with its cell's number, the referee's answer and, if it was wasted, why
 * @param start the shot to show first
 */
record GameReplay(String title, int game, String fleet, List<List<Object>> shots, int start, boolean forfeited) {
    static GameReplay of(String title, BotFinding.Example example, Positions positions) {
        GameRules rules = positions.rules();
        PlayedGame game = example.game();
        char[] fleet = ".".repeat(rules.cells()).toCharArray();
        game.fleet()
                .forEach(ship ->
                        ship.cells().forEach(cell -> fleet[rules.numberOf(cell)] = Recording.partOf(ship, cell)));
        List<Shot> shots = game.shots();
        WastedShots wasted = WastedShots.in(shots, positions);
        return new GameReplay(
                title,
                example.number(),
                new String(fleet),
                IntStream.range(0, shots.size())
                        .mapToObj(number -> List.<Object>of(
                                shots.get(number).cell(),
                                shots.get(number).answer(),
                                wasted.of(number).stream()
                                        .findFirst()
                                        .map(Waste::remark)
                                        .orElse("")))
                        .toList(),
                example.shot(),
                game.forfeit() != null);
    }
}
