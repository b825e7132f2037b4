/** Finding cases and their expected files, and writing files safely. */
@NullMarked
package battleship.cases;

import org.jspecify.annotations.NullMarked;
