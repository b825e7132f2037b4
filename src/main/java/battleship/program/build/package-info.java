/** From the files of one program to a process that can be started. */
@NullMarked
package battleship.program.build;

import org.jspecify.annotations.NullMarked;
