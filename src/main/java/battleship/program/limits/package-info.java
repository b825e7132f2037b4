/**
 * Enforces the limits on time, memory, output and processes while a program runs.
 */
@NullMarked
package battleship.program.limits;

import org.jspecify.annotations.NullMarked;
