/** Students, what they handed in, and the programs that may be among it. */
@NullMarked
package battleship.program.submission;

import org.jspecify.annotations.NullMarked;
