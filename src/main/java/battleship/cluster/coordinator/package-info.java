/**
 * The side that has the job, and hands it out to the workers that join.
 */
@NullMarked
package battleship.cluster.coordinator;

import org.jspecify.annotations.NullMarked;
