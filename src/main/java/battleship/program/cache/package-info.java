/** A folder of results that are found again by a digest of all that they depend on. */
@NullMarked
package battleship.program.cache;

import org.jspecify.annotations.NullMarked;
