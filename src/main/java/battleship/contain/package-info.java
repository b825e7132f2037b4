/** Running a process that is not trusted: limits, the end of its whole tree, and the sandbox. */
@NullMarked
package battleship.contain;

import org.jspecify.annotations.NullMarked;
