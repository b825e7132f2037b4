package battleship.grade.hunt;

import java.util.Optional;

/** What a search found, in so many cases of a series that starts with {@code builtCases} built ones. */
public record FuzzResult(long tried, int builtCases, Optional<Counterexample> counterexample) {}
