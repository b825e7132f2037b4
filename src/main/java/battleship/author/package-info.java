/** Tools for test authors: checking cases, generating suites, diagnosing and shrinking. They play on the rules directly. */
@NullMarked
package battleship.author;

import org.jspecify.annotations.NullMarked;
