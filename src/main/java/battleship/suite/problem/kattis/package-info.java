/**
 * Kattis's package format, legacy and 2025-09.
 */
@NullMarked
package battleship.suite.problem.kattis;

import org.jspecify.annotations.NullMarked;
