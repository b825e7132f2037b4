/**
 * A claim with its witnesses, the verifier that checks it against the raw outputs, and its sentence.
 */
@NullMarked
package battleship.grade.diagnosis.finding;

import org.jspecify.annotations.NullMarked;
