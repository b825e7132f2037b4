/** Getting programs built and run: one scheduler, and workers of which this machine may be one. */
@NullMarked
package battleship.program.scheduler;

import org.jspecify.annotations.NullMarked;
