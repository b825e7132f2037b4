/**
 * A process of the operating system: how it is described, what it may use, and how it went.
 */
@NullMarked
package battleship.program.process;

import org.jspecify.annotations.NullMarked;
