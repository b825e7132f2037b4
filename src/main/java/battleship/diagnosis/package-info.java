/**
 * Finds what a program got wrong, and proves it. Nothing here interprets a program's words: it compares texts, counts, runs
 * experiments and quotes.
 *
 * <p>A {@link battleship.diagnosis.Diagnoser} learns the program's {@link battleship.diagnosis.OwnWords}, makes a {@link
 * battleship.diagnosis.Pairing} of each output with its answer, and draws {@link battleship.diagnosis.Claim}s from those. Each has
 * witnesses, which the {@link battleship.diagnosis.Verifier} checks against the raw outputs before the claim becomes a {@link
 * battleship.diagnosis.Finding}.
 */
@NullMarked
package battleship.diagnosis;

import org.jspecify.annotations.NullMarked;
