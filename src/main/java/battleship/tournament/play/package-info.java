/** A bot's games, a round at a time, on the machine that runs it: the protocol, and what forfeits a game. */
@NullMarked
package battleship.tournament.play;

import org.jspecify.annotations.NullMarked;
