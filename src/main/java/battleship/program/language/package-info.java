/** Programming languages as a table: how each is recognised, built and started. */
@NullMarked
package battleship.program.language;

import org.jspecify.annotations.NullMarked;
