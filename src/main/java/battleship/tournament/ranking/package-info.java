/** What the games add up to: means with their margins, ranks, matches and points. */
@NullMarked
package battleship.tournament.ranking;

import org.jspecify.annotations.NullMarked;
