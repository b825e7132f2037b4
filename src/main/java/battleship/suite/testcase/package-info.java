/** Finding test cases and their answer files. */
@NullMarked
package battleship.suite.testcase;

import org.jspecify.annotations.NullMarked;
