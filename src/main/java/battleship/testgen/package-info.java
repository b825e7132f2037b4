/** Validating, generating, fuzzing and shrinking test cases. */
@NullMarked
package battleship.testgen;

import org.jspecify.annotations.NullMarked;
