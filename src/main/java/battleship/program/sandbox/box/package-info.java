/**
 * What every sandbox provides, and the plain folder that stands in where there is none.
 */
@NullMarked
package battleship.program.sandbox.box;

import org.jspecify.annotations.NullMarked;
