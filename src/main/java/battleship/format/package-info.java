/** Text to moves and outcomes to text: what all formats share, and the interface that each one implements. */
@NullMarked
package battleship.format;

import org.jspecify.annotations.NullMarked;
