/**
 * The {@code check} command: holding cases to their judge's statement.
 */
@NullMarked
package battleship.suite.validation;

import org.jspecify.annotations.NullMarked;
