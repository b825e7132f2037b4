/** Building and running a package's own output validator. */
@NullMarked
package battleship.grade.validator;

import org.jspecify.annotations.NullMarked;
