/**
 * Has each submission built, and lets the cases choose among the programs in it.
 */
@NullMarked
package battleship.grade.selection;

import org.jspecify.annotations.NullMarked;
