/**
 * Test cases. A folder, an archive or a seed comes in, and cases go out with their answer files, checkers, limits and points.
 */
@NullMarked
package battleship.suite;

import org.jspecify.annotations.NullMarked;
