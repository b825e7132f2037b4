/**
 * Bytes and text that may be too large for the heap.
 */
@NullMarked
package battleship.io.text;

import org.jspecify.annotations.NullMarked;
