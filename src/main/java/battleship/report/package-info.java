/**
 * Results come in, in order, and go out on the console, in files, in gradebooks and as pages. This package holds what all reports share.
 */
@NullMarked
package battleship.report;

import org.jspecify.annotations.NullMarked;
