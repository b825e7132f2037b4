/** Results as files for other programs to read. */
@NullMarked
package battleship.report.file;

import org.jspecify.annotations.NullMarked;
