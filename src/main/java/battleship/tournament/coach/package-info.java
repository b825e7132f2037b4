/** Findings on a bot's games: why it forfeits, and which shots it wastes. */
@NullMarked
package battleship.tournament.coach;

import org.jspecify.annotations.NullMarked;
