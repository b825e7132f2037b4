/**
 * The errors of the user, of the machine and of our own code.
 */
@NullMarked
package battleship.io.error;

import org.jspecify.annotations.NullMarked;
