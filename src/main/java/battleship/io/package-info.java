/** Text, atomic and temporary files, archives, the console, and errors that the user must mend. */
@NullMarked
package battleship.io;

import org.jspecify.annotations.NullMarked;
