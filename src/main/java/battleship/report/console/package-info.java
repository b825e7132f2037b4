/** Results as text on the console. */
@NullMarked
package battleship.report.console;

import org.jspecify.annotations.NullMarked;
