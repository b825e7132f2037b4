/**
 * The built-in program, whose run is a game in the engine.
 */
@NullMarked
package battleship.grade.referee;

import org.jspecify.annotations.NullMarked;
