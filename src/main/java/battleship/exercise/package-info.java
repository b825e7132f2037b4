/** A teacher's variant of an exercise, as {@code exercise.yaml} sets it. */
@NullMarked
package battleship.exercise;

import org.jspecify.annotations.NullMarked;
