/**
 * The groups of flags that several commands share, and the values that they stand for.
 */
@NullMarked
package battleship.cli.flags;

import org.jspecify.annotations.NullMarked;
