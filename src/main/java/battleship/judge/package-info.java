/** The judging pipeline: from test cases and programs to verdicts and scores. */
@NullMarked
package battleship.judge;

import org.jspecify.annotations.NullMarked;
