/**
 * Reading YAML within limits, and refusing what is not understood.
 */
@NullMarked
package battleship.io.yaml;

import org.jspecify.annotations.NullMarked;
