/**
 * What is kept of a run for the diagnosis: its output, and how it ended.
 */
@NullMarked
package battleship.grade.diagnosis.evidence;

import org.jspecify.annotations.NullMarked;
