package battleship.rules;

/**
 * The boards that a game is played on.
 *
 * @param sonar a miss reports the nearest ship cell
 */
public record Setup(int boards, int size, boolean sonar) {}
