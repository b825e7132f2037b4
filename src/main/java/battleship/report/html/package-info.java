/** Results as one self-contained web page. Its templates, styles and scripts are resources of this package. */
@NullMarked
package battleship.report.html;

import org.jspecify.annotations.NullMarked;
