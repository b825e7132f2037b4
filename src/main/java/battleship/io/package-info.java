/**
 * What any program needs of its surroundings: text, files, archives, YAML, the console and errors. Nothing here knows the game.
 */
@NullMarked
package battleship.io;

import org.jspecify.annotations.NullMarked;
