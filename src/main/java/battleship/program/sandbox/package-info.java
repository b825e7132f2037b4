/**
 * Finds the sandbox that works on this machine, and sets it up.
 */
@NullMarked
package battleship.program.sandbox;

import org.jspecify.annotations.NullMarked;
