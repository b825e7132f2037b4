/**
 * The actor system, and the way into it from ordinary code.
 */
@NullMarked
package battleship.engine.runtime;

import org.jspecify.annotations.NullMarked;
