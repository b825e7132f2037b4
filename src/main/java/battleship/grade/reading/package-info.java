/**
 * Reads a program's output back into the outcomes that it states. The reader is closed: it knows the exercise's own phrases and
 * nothing else, and it never sees the game. So it cannot take a denial for an answer, or one output for right in two games that go
 * differently.
 */
@NullMarked
package battleship.grade.reading;

import org.jspecify.annotations.NullMarked;
