package battleship.game.rules;

import org.jspecify.annotations.Nullable;

/**
 * The boards that a game is played on.
 *
 * @param sonar how a miss measures its distance to the nearest ship cell; null if it reports none
 */
public record Setup(int boards, int size, @Nullable Metric sonar) {
    public Setup(int boards, int size) {
        this(boards, size, null);
    }
}
