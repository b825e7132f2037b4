/**
 * Learns a program's own words, and pairs its answers with their moves as far as that is forced.
 */
@NullMarked
package battleship.grade.diagnosis.pairing;

import org.jspecify.annotations.NullMarked;
