/** Results as text and as files. Every report is drawn from the same results. */
@NullMarked
package battleship.report;

import org.jspecify.annotations.NullMarked;
