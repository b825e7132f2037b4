/**
 * Searches the paired outputs for claims with witnesses, and tries them on new cases.
 */
@NullMarked
package battleship.grade.diagnosis.proof;

import org.jspecify.annotations.NullMarked;
