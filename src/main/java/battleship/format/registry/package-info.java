/** The one list of formats. */
@NullMarked
package battleship.format.registry;

import org.jspecify.annotations.NullMarked;
