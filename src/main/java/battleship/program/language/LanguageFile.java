package battleship.program.language;

import battleship.io.error.UserException;
import battleship.io.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A YAML file of languages, in which anything that is not understood is refused.
 *
 * @param rows each language's fields, by its name
 */
record LanguageFile(String shown, Map<String, Map<String, Object>> rows) {
    private static final int VERSION = 1;

    static LanguageFile parse(String shown, String text) throws UserException {
        Object document;
        try {
            document = new Load(Yaml.SETTINGS).loadFromString(text);
        } catch (YamlEngineException | NumberFormatException e) {
            throw new UserException(Yaml.problem(e).in(shown));
        }
        if (!(document instanceof Map<?, ?> top && top.keySet().equals(Set.of("version", "languages")))) {
            throw new UserException(shown + ": expected 'version: 1' and 'languages:', and nothing else at the top");
        }
        if (!String.valueOf(top.get("version")).equals(Integer.toString(VERSION))) {
            throw new UserException(
                    shown + ": has version " + top.get("version") + ", and this release reads " + VERSION);
        }
        Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
        for (var row :
                Fields.mapping(top.get("languages"), shown + ": languages").entrySet()) {
            rows.put(
                    row.getKey().toLowerCase(Locale.ROOT), Fields.mapping(row.getValue(), shown + ": " + row.getKey()));
        }
        return new LanguageFile(shown, rows);
    }

    /** These languages first, each with the fields that it leaves out taken from its namesake in the {@code base}. */
    LanguageFile over(LanguageFile base) {
        Map<String, Map<String, Object>> merged = new LinkedHashMap<>();
        rows.forEach((name, fields) -> {
            Map<String, Object> inherited = new LinkedHashMap<>(base.rows.getOrDefault(name, Map.of()));
            // These go with the built-in commands, and may not suit other tools.
            if (fields.containsKey("build")) {
                inherited.remove("flags");
                inherited.remove("sanitizer-flags");
            }
            if (fields.containsKey("build") || fields.containsKey("run")) {
                inherited.remove("package");
            }
            merged.put(name, merged(inherited, fields));
        });
        base.rows.forEach(merged::putIfAbsent);
        return new LanguageFile(shown, merged);
    }

    List<ProgrammingLanguage> languages(boolean forJutge) throws UserException {
        List<ProgrammingLanguage> languages = new ArrayList<>();
        for (var row : rows.entrySet()) {
            languages.add(language(row.getKey(), row.getValue(), forJutge));
        }
        return languages;
    }

    private ProgrammingLanguage language(String name, Map<String, Object> row, boolean forJutge) throws UserException {
        Fields fields = new Fields(shown + ": " + name, row);
        Map<String, ProgrammingLanguage> variants = new LinkedHashMap<>();
        for (var variant : fields.mapping("when").entrySet()) {
            Map<String, Object> changed =
                    merged(row, Fields.mapping(variant.getValue(), shown + ": " + name + ": when"));
            changed.remove("when");
            variants.put(fields.checkedPattern("when", variant.getKey()), language(name, changed, forJutge));
        }
        List<String> own = fields.words("flags");
        List<String> jutges = fields.words("jutge-flags");
        String versionArgument = fields.text("version-argument");
        ProgrammingLanguage language = new ProgrammingLanguage(
                name,
                fields.extensions("extensions"),
                fields.extensions("headers"),
                fields.extensions("links"),
                fields.checkedPattern("entry", fields.text("entry")),
                fields.checkedPattern("uses", fields.text("uses")),
                fields.texts("build"),
                Stream.concat(forJutge ? jutges.stream() : Stream.empty(), own.stream())
                        .toList(),
                fields.words("sanitizer-flags"),
                fields.text("run"),
                fields.textMapping("environment"),
                fields.textMapping("files"),
                variants,
                fields.text("sample"),
                fields.textMapping("hints"),
                versionArgument.isBlank() ? "--version" : versionArgument,
                fields.checkedPattern("too-new", fields.text("too-new")),
                fields.words("manifests"),
                fields.checkedPattern("missing-library", fields.text("missing-library")),
                fields.text("package"),
                fields.flag("required"));
        fields.refuseTheRest();
        check(language, !own.isEmpty() || !language.sanitizerFlags().isEmpty(), fields);
        return language;
    }

    private static void check(ProgrammingLanguage language, boolean hasFlags, Fields fields) throws UserException {
        if (language.extensions().isEmpty() || language.run().isBlank()) {
            throw fields.refusal("needs both 'extensions' and 'run'");
        }
        for (String hint : language.hints().keySet()) {
            fields.checkedPattern("hints", hint);
        }
        List<String> commands = Stream.concat(language.build().stream(), Stream.of(language.run()))
                .toList();
        for (String command : commands) {
            if (!CommandTemplate.isPlain(command)) {
                throw fields.refusal(
                        "'" + command.strip() + "' is not one plain command; for a shell's syntax, write sh -c '...'");
            }
        }
        for (String template : Stream.concat(commands.stream(), language.environment().values().stream())
                .toList()) {
            Optional<String> unknown = Placeholder.firstUnknownIn(template);
            if (unknown.isPresent()) {
                throw fields.refusal(
                        "there is no placeholder " + unknown.get() + "; there are " + List.of(Placeholder.values()));
            }
        }
        if (hasFlags && commands.stream().noneMatch(command -> command.contains(Placeholder.FLAGS.toString()))) {
            throw fields.refusal("has flags, but no command has {flags} to put them in");
        }
    }

    private static Map<String, Object> merged(Map<String, Object> base, Map<String, Object> changes) {
        Map<String, Object> merged = new LinkedHashMap<>(base);
        merged.putAll(changes);
        return merged;
    }
}
