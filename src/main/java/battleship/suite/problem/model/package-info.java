/**
 * What a package can say in any judge's layout, and the reading of its settings.
 */
@NullMarked
package battleship.suite.problem.model;

import org.jspecify.annotations.NullMarked;
