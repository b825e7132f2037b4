/** The {@code tournament} command. Bots and a plan come in; a ranking goes out, with what each bot could do better. */
@NullMarked
package battleship.tournament;

import org.jspecify.annotations.NullMarked;
