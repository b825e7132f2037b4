/**
 * Stdout, stderr and the progress bar.
 */
@NullMarked
package battleship.io.console;

import org.jspecify.annotations.NullMarked;
