package battleship.tournament.play;

import battleship.game.parsing.Grid;
import battleship.game.rules.Cell;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Messages;
import battleship.io.text.PackedRecord;
import battleship.program.process.Connection;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.scheduler.ReadyProgram;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOSupplier;

/** Takes a bot through the games of one round. It asks the bot for each move, and a game actor for what the move does. */
final class RoundReferee {
    private final Round round;
    private final GameRules rules;
    private final ReadyProgram program;
    private final BotProcess bot;
    private final String opening;

    RoundReferee(Round round, ReadyProgram program, IOSupplier<Connection> start) {
        this.round = round;
        this.rules = round.conditions().rules();
        this.program = program;
        this.bot = new BotProcess(program, start);
        this.opening = "game " + rules.size() + " "
                + rules.lengths().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** The result has what the bot's failures printed and were denied, by which the worker may be found to blame. */
    RunResult play() throws IOException {
        List<PlayedGame> games = new ArrayList<>();
        int mostTimeOuts = round.conditions().mostTimeOuts();
        int timeOuts = 0;
        try (bot) {
            while (games.size() < round.games() && timeOuts < mostTimeOuts) {
                PlayedGame game = play(games.size());
                games.add(game);
                timeOuts += game.forfeit() != null && game.forfeit().cause().verdict() == Verdict.TLE ? 1 : 0;
            }
            bot.dismiss();
        }
        Forfeit skipped = new Forfeit(
                Forfeit.Cause.SKIPPED,
                "has timed out in " + Messages.count(timeOuts, "game") + " of their round, so they are not played",
                "");
        games.addAll(Collections.nCopies(round.games() - games.size(), PlayedGame.unplayed(skipped)));
        return new RunResult(
                RunResult.End.EXITED,
                0,
                PackedRecord.of(new Round.Games(games)),
                bot.firstErrors(),
                Usage.NONE,
                bot.denied());
    }

    private PlayedGame play(int number) throws IOException {
        List<Ship> fleet = new ArrayList<>();
        List<Shot> shots = new ArrayList<>();
        try (LiveGame game = new LiveGame(program.actors(), rules)) {
            bot.beginGame(opening);
            if (round instanceof Round.Shooting shooting) {
                fleet.addAll(shooting.fleets().get(number));
                shoot(game, fleet, shots);
            } else {
                place(game, fleet);
            }
            bot.endGame();
            return PlayedGame.of(fleet, shots, null);
        } catch (ForfeitException forfeited) {
            return PlayedGame.of(fleet, shots, bot.abandonGame(forfeited.forfeit()));
        }
    }

    private void shoot(LiveGame game, List<Ship> fleet, List<Shot> shots) throws IOException, ForfeitException {
        game.place(fleet);
        boolean won = false;
        while (!won && shots.size() < rules.cells()) {
            Cell target = BotAnswers.cell(bot.ask("shoot"), rules);
            Outcome outcome = game.fire(target);
            Shot shot = Shot.of(rules.numberOf(target), outcome, fleet);
            shots.add(shot);
            bot.tell(shot.answer());
            won = outcome instanceof Outcome.Hit hit && hit.fleetIsSunk();
        }
    }

    private void place(LiveGame game, List<Ship> fleet) throws IOException, ForfeitException {
        for (int length : rules.lengths()) {
            Ship ship = BotAnswers.ship(bot.ask("place " + length), length);
            Outcome outcome = game.place(List.of(ship)).get(0);
            if (outcome instanceof Outcome.Overlap overlap) {
                throw illegal(
                        ship, "crosses " + named(fleet.get(overlap.ship())) + " on " + Grid.upperName(overlap.cell()));
            }
            if (!(outcome instanceof Outcome.Placed)) {
                throw illegal(ship, "does not lie within " + Grid.extent(rules.size()));
            }
            for (Ship earlier : fleet) {
                if (!rules.allows(earlier, ship)) {
                    throw illegal(ship, "touches " + named(earlier) + ", which this exercise forbids");
                }
            }
            fleet.add(ship);
        }
    }

    private static ForfeitException illegal(Ship ship, String fault) {
        return new ForfeitException(
                Forfeit.Cause.ILLEGAL_FLEET, "places an illegal fleet", "There, " + named(ship) + " " + fault + ".");
    }

    private static String named(Ship ship) {
        return "the ship of length " + ship.length() + " at `" + Grid.upperName(ship.bow())
                + (ship.isHorizontal() ? " horizontal`" : " vertical`");
    }
}
