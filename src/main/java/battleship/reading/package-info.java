/** Reading a program's output back into the outcomes that it claims. */
@NullMarked
package battleship.reading;

import org.jspecify.annotations.NullMarked;
