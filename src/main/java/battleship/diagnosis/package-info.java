/** What a program got wrong, and where on the board. It plays on the rules directly. */
@NullMarked
package battleship.diagnosis;

import org.jspecify.annotations.NullMarked;
