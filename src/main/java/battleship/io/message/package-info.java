/**
 * Numbers, lists and other people's text as they are put in messages.
 */
@NullMarked
package battleship.io.message;

import org.jspecify.annotations.NullMarked;
