/**
 * The sandbox of Linux namespaces.
 */
@NullMarked
package battleship.program.sandbox.bubblewrap;

import org.jspecify.annotations.NullMarked;
