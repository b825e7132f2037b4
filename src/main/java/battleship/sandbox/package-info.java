/** Running one process that is not trusted: its limits, the end of its whole tree, and the sandbox. */
@NullMarked
package battleship.sandbox;

import org.jspecify.annotations.NullMarked;
