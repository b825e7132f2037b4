/** A teacher's variant of an exercise, as {@code exercise.yaml} sets it. */
@NullMarked
package battleship.game.exercise;

import org.jspecify.annotations.NullMarked;
