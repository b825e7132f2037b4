/** Comparing answers with expected files, and the verdicts that follow. */
@NullMarked
package battleship.judge;

import org.jspecify.annotations.NullMarked;
