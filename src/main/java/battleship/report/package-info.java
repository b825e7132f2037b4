/** What every report shares. All of them are drawn from the same results. */
@NullMarked
package battleship.report;

import org.jspecify.annotations.NullMarked;
