/** Comparing an output with an answer, by the rule of each judge. */
@NullMarked
package battleship.suite.checker;

import org.jspecify.annotations.NullMarked;
