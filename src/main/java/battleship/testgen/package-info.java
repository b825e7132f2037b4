/** Validating and generating test cases. It tries thousands of them, so it plays on the rules directly. */
@NullMarked
package battleship.testgen;

import org.jspecify.annotations.NullMarked;
