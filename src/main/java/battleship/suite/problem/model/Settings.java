package battleship.suite.problem.model;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings of a YAML file, or of one mapping in it, by name. One without a value is not there. */
public record Settings(Map<String, Setting> byName) {
    public static final Settings NONE = new Settings(Map.of());

    /** Reads a file, which need not exist. */
    public static Settings read(PackagePath file) throws UserException {
        return of(documentsIn(file));
    }

    public static List<Setting> documentsIn(PackagePath file) throws UserException {
        if (!Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        if (!Files.isRegularFile(file.path())) {
            throw new UserException(file + ": cannot be read: it is not a regular file");
        }
        return Setting.documentsIn(file.text(), file.toString());
    }

    /** Those of these mappings together. Of two with one name the later counts, as it does for a judge. */
    public static Settings of(List<Setting> mappings) throws UserException {
        Map<String, Setting> byName = new LinkedHashMap<>();
        for (Setting mapping : mappings) {
            mapping.children("'name: value'").forEach(setting -> byName.put(setting.key(), setting));
        }
        byName.values().removeIf(Setting::isNull);
        return new Settings(byName);
    }

    public Optional<Setting> get(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The mapping under this name. */
    public Settings within(String name) throws UserException {
        return of(get(name).stream().toList());
    }

    /** One that {@code asker} cannot do without. */
    public Setting require(String name, Setting asker) throws UserException {
        return get(name).orElseThrow(() -> asker.refusal("it needs '" + name + "' too"));
    }

    public List<String> words(String name) throws UserException {
        Setting setting = byName.get(name);
        return setting == null ? List.of() : setting.words();
    }

    public double number(String name, double absent) throws UserException {
        Setting setting = byName.get(name);
        return setting == null ? absent : setting.number();
    }

    public boolean flag(String name, boolean absent) throws UserException {
        Setting setting = byName.get(name);
        return setting == null ? absent : setting.flag();
    }

    /** The value, which must be one of these. The first is the default. */
    public String oneOf(String name, String... supported) throws UserException {
        Setting setting = byName.get(name);
        return setting == null ? supported[0] : setting.oneOf(List.of(supported));
    }

    /** These settings, and the others where these are silent. */
    public Settings over(Settings others) {
        Map<String, Setting> both = new LinkedHashMap<>(others.byName);
        both.putAll(byName);
        return new Settings(both);
    }

    /** Those that have one of these names, which have white space between them. */
    public List<Setting> among(String names) {
        return Stream.of(names.split("\\s+"))
                .flatMap(name -> get(name).stream())
                .toList();
    }

    /** Those that are not among the {@code known} names, which have white space between them. */
    public List<Setting> besides(String known) {
        List<String> names = List.of(known.split("\\s+"));
        return byName.values().stream()
                .filter(setting -> !names.contains(setting.key()))
                .toList();
    }

    /** For a step that cannot go on without understanding every setting. */
    public Settings refusingAllBut(String known) throws UserException {
        List<Setting> unknown = besides(known);
        if (!unknown.isEmpty()) {
            throw unknown.get(0).unknown();
        }
        return this;
    }

    public Settings refusingAllBut(String known, Refusals refusals) throws UserException {
        for (Setting unknown : besides(known)) {
            refusals.refuse(unknown.unknown());
        }
        return this;
    }
}
