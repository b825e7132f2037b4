package battleship.game.parsing;

import java.io.InputStream;

/**
 * The bytes of a case.
 *
 * @param live someone may be waiting for an answer before they send more, as on a terminal or a pipe
 */
public record Input(InputStream bytes, boolean live) {

    public static Input stored(InputStream bytes) {
        return new Input(bytes, false);
    }

    public static Input live(InputStream bytes) {
        return new Input(bytes, true);
    }
}
