package battleship.tournament;

import battleship.game.rules.Ship;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Whatever plays the rounds of a tournament. No call blocks. */
interface Bot {
    /** Shoots at these fleets, which are the tournament's own or those of the bot that the {@code owner} names. */
    CompletionStage<RoundResult> shoot(int round, String owner, List<List<Ship>> fleets);
}
