package battleship.io.yaml;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The settings of a YAML file, or of one mapping in it, by name. A list of names is a text with white space between them. */
public record Settings(Map<String, Setting> byName) {
    public static final Settings NONE = new Settings(Map.of());

    public Optional<Setting> get(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** One that is known to be there. */
    public Setting at(String name) {
        return Objects.requireNonNull(byName.get(name));
    }

    /** One that {@code asker} cannot do without. */
    public Setting require(String name, Setting asker) throws UserException {
        return get(name).orElseThrow(() -> asker.refusal("it needs '" + name + "' too"));
    }

    /** Turns a setting into a value, or refuses it. */
    public interface Reading<T> {
        T of(Setting setting) throws UserException;
    }

    public <T> T read(String name, T absent, Reading<T> reading) throws UserException {
        Setting setting = byName.get(name);
        return setting == null ? absent : reading.of(setting);
    }

    /** Reads each item of a list, or one value alone. */
    public <T> List<T> readEach(String name, Reading<T> reading) throws UserException {
        List<T> values = new ArrayList<>();
        for (Setting item : read(name, List.<Setting>of(), Setting::items)) {
            values.add(reading.of(item));
        }
        return values;
    }

    /** The mapping under this name. */
    public Settings within(String name) throws UserException {
        return read(name, NONE, Setting::settings);
    }

    public List<String> words(String name) throws UserException {
        return read(name, List.of(), Setting::words);
    }

    public double number(String name, double absent) throws UserException {
        return read(name, absent, Setting::number);
    }

    public boolean flag(String name, boolean absent) throws UserException {
        return read(name, absent, Setting::flag);
    }

    /** The value, which must be one of these. The first is the default. */
    public String oneOf(String name, String... supported) throws UserException {
        return read(name, supported[0], setting -> setting.oneOf(List.of(supported)));
    }

    /** These settings, and the others where these are silent. */
    public Settings over(Settings others) {
        Map<String, Setting> both = new LinkedHashMap<>(others.byName);
        both.putAll(byName);
        return new Settings(both);
    }

    public Settings without(String names) {
        Map<String, Setting> rest = new LinkedHashMap<>(byName);
        namesIn(names).forEach(rest::remove);
        return new Settings(rest);
    }

    public Collection<Setting> all() {
        return byName.values();
    }

    public List<Setting> among(String names) {
        return namesIn(names).stream().flatMap(name -> get(name).stream()).toList();
    }

    /** Refuses any setting but the {@code known} ones of what {@code whose} names. */
    public Settings refusingAllBut(String known, String whose) throws UserException {
        Optional<Setting> other = without(known).all().stream().findFirst();
        if (other.isPresent()) {
            throw other.get().unknown(known, whose);
        }
        return this;
    }

    /** Refuses a file of our own that states another version of its format. */
    public void checkVersion(int supported) throws UserException {
        Setting version = byName.get("version");
        if (version != null && !version.text().equals(Integer.toString(supported))) {
            throw new UserException(version.source() + ": has version " + Escaper.of(version.text())
                    + ", and this release reads " + supported);
        }
    }

    static List<String> namesIn(String names) {
        return List.of(names.strip().split("\\s+"));
    }
}
