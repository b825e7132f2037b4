package battleship.suite.problem.model;

import battleship.io.error.UserException;
import battleship.io.message.Decimals;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import java.time.Duration;
import java.util.Locale;

/** A limit on submissions that a package may state. Times are in milliseconds, and sizes in bytes. */
public enum Limit {
    TIME("--time-limit", 2000, 1000, Duration.ofDays(1).toMillis()),
    MEMORY("--memory-limit", 1L << 30, 1 << 20, 1L << 40),
    OUTPUT("--output-limit", 8L << 20, 1 << 20, 1L << 30),
    /** On the size of the source files. It has no flag, and by default there is none. */
    CODE("", 1L << 40, 1 << 10, 1L << 40);

    private final String flag;
    private final long byDefault;
    private final long unit;
    private final long most;

    Limit(String flag, long byDefault, long unit, long most) {
        this.flag = flag;
        this.byDefault = byDefault;
        this.unit = unit;
        this.most = most;
    }

    public String flag() {
        return flag;
    }

    public long byDefault() {
        return byDefault;
    }

    public long most() {
        return most;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT) + " limit";
    }

    public String describe(long value) {
        return this == TIME ? Messages.time(Duration.ofMillis(value)) : Messages.size(value);
    }

    /** The value as its flag takes it. */
    public String asTyped(long value) {
        return describe(value).replaceAll("[ ,]|ytes", "");
    }

    /** Reads a number in the judges' unit: seconds, MiB, or for code KiB. */
    public SourcedValue<Long> parse(String text, String source, String name) throws UserException {
        long value = Math.round(Decimals.valueOf(text.strip()).orElse(0) * unit);
        if (value < 1 || value > most) {
            throw new UserException(source + ": " + name + ": expected a number of "
                    + (this == TIME ? "seconds" : this == CODE ? "KiB" : "MiB") + " above 0 and up to "
                    + Messages.number(most / unit) + ", and found " + Escaper.quoted(text));
        }
        return new SourcedValue<>(value, source);
    }

    public SourcedValue<Long> of(Setting setting) throws UserException {
        return parse(setting.text(), setting.source(), setting.key());
    }

    public long in(Settings settings, String name, long absent) throws UserException {
        return settings.read(name, absent, setting -> of(setting).value());
    }
}
