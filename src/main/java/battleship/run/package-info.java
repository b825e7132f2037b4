/** Answering cases: to stdout, or to a tree of files. */
@NullMarked
package battleship.run;

import org.jspecify.annotations.NullMarked;
