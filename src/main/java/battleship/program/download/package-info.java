/** From a course platform's download, or a plain folder, to one submission for each student. */
@NullMarked
package battleship.program.download;

import org.jspecify.annotations.NullMarked;
