/**
 * A student's program. A course platform's download comes in, and a process under limits goes out, with what it printed and used.
 */
@NullMarked
package battleship.program;

import org.jspecify.annotations.NullMarked;
