/** Users' text: decoding it however it was saved, and showing it safely. */
@NullMarked
package battleship.text;

import org.jspecify.annotations.NullMarked;
