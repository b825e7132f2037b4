/** Finding test cases and their answer files. */
@NullMarked
package battleship.testcase;

import org.jspecify.annotations.NullMarked;
