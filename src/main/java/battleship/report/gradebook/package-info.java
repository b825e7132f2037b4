/** Points for each student, in the course platform's own sheet or a plain one. */
@NullMarked
package battleship.report.gradebook;

import org.jspecify.annotations.NullMarked;
