/** Sets up what the flags ask for where programs are run: the backend, and the timing of a package's solutions. */
@NullMarked
package battleship.cli.running;

import org.jspecify.annotations.NullMarked;
