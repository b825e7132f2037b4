/**
 * Takes a grading's results, and gives each program its findings. Nothing here interprets a program's words: it compares texts,
 * counts, runs experiments and quotes.
 *
 * <p>The packages below are its steps: {@code evidence}, {@code pairing}, {@code proof} and {@code finding}.
 */
@NullMarked
package battleship.grade.diagnosis;

import org.jspecify.annotations.NullMarked;
