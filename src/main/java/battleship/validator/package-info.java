/** Building and running a package's own output validator. */
@NullMarked
package battleship.validator;

import org.jspecify.annotations.NullMarked;
