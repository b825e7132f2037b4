/** Programming languages as a table: how each is recognised, built and started. */
@NullMarked
package battleship.language;

import org.jspecify.annotations.NullMarked;
