package battleship.suite.problem.model;

import battleship.io.yaml.Setting;

/**
 * A setting's value, and where it came from.
 *
 * @param source a file and line, a flag, or a few words
 */
public record SourcedValue<T>(T value, String source) {
    public static <T> SourcedValue<T> by(Setting setting, T value) {
        return new SourcedValue<>(value, setting.source());
    }
}
