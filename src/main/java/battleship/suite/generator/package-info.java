/**
 * Generating, shrinking and writing test cases. It tries thousands of them, so it plays on the rules directly.
 */
@NullMarked
package battleship.suite.generator;

import org.jspecify.annotations.NullMarked;
