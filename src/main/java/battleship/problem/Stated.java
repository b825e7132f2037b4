package battleship.problem;

import battleship.io.Setting;

/**
 * A setting's value, and where it came from.
 *
 * @param source a file and line, a flag, or a few words
 */
record Stated<T>(T value, String source) {
    static <T> Stated<T> by(Setting setting, T value) {
        return new Stated<>(value, setting.source());
    }
}
