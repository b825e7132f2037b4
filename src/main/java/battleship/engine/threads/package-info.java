/**
 * What the actors need to keep their threads free and their errors seen.
 */
@NullMarked
package battleship.engine.threads;

import org.jspecify.annotations.NullMarked;
