/**
 * Files that are temporary, written whole or unpacked from an archive, and their names.
 */
@NullMarked
package battleship.io.file;

import org.jspecify.annotations.NullMarked;
