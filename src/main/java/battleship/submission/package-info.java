/** Students, what they handed in, and the programs that may be among it. */
@NullMarked
package battleship.submission;

import org.jspecify.annotations.NullMarked;
