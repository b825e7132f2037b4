package battleship.program.language;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * A YAML file of languages, in which anything that is not understood is refused.
 *
 * @param rows each language's fields, by its name
 */
record LanguageFile(String shown, Map<String, Settings> rows) {
    private static final int VERSION = 1;

    private static final String FIELDS = """
            extensions run build precompile flags jutge-flags sanitizer-flags entry uses headers links environment files when sample
            hints comment flush version-argument too-new manifests missing-library package required""";

    static LanguageFile of(Setting document) throws UserException {
        Settings top = document.settings().refusingAllBut("version languages", "a file of languages");
        if (top.all().size() < 2) {
            throw document.refusal("expected both 'version: 1' and 'languages:'");
        }
        top.checkVersion(VERSION);
        Map<String, Settings> rows = new LinkedHashMap<>();
        for (Setting row : top.within("languages").all()) {
            rows.put(row.key().toLowerCase(Locale.ROOT), row.settings());
        }
        return new LanguageFile(document.file(), rows);
    }

    /** These languages first, each with the fields that it leaves out taken from its namesake in the {@code base}. */
    LanguageFile over(LanguageFile base) {
        Map<String, Settings> merged = new LinkedHashMap<>();
        rows.forEach((name, fields) -> {
            Settings inherited = base.rows.getOrDefault(name, Settings.NONE);
            // These go with the built-in commands, and may not suit other tools.
            if (fields.get("build").isPresent()) {
                inherited = inherited.without("precompile flags sanitizer-flags package");
            } else if (fields.get("run").isPresent()) {
                inherited = inherited.without("package");
            }
            merged.put(name, fields.over(inherited));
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

    private ProgrammingLanguage language(String name, Settings fields, boolean forJutge) throws UserException {
        fields.refusingAllBut(FIELDS, "the language " + name);
        Map<String, ProgrammingLanguage> variants = new LinkedHashMap<>();
        for (Setting variant : fields.within("when").all()) {
            variants.put(
                    pattern(variant, variant.key()),
                    language(name, variant.settings().over(fields).without("when"), forJutge));
        }
        for (Setting hint : fields.within("hints").all()) {
            pattern(hint, hint.key());
        }
        List<String> own = words(fields, "flags");
        List<String> jutges = words(fields, "jutge-flags");
        String versionArgument = fields.read("version-argument", "", LanguageFile::text);
        ProgrammingLanguage language = new ProgrammingLanguage(
                name,
                extensions(fields, "extensions"),
                extensions(fields, "headers"),
                extensions(fields, "links"),
                fields.read("entry", "", LanguageFile::pattern),
                fields.read("uses", "", LanguageFile::pattern),
                texts(fields, "build"),
                fields.read("precompile", "", LanguageFile::text),
                Stream.concat(forJutge ? jutges.stream() : Stream.empty(), own.stream())
                        .toList(),
                words(fields, "sanitizer-flags"),
                fields.read("run", "", LanguageFile::text),
                textsByName(fields.within("environment")),
                textsByName(fields.within("files")),
                variants,
                fields.read("sample", "", LanguageFile::text),
                textsByName(fields.within("hints")),
                fields.read("comment", "", LanguageFile::text),
                fields.read("flush", "", LanguageFile::text),
                versionArgument.isBlank() ? "--version" : versionArgument,
                fields.read("too-new", "", LanguageFile::pattern),
                words(fields, "manifests"),
                fields.read("missing-library", "", LanguageFile::pattern),
                fields.read("package", "", LanguageFile::text),
                fields.flag("required", false));
        checkCommands(language, !own.isEmpty() || !language.sanitizerFlags().isEmpty());
        return language;
    }

    private void checkCommands(ProgrammingLanguage language, boolean hasFlags) throws UserException {
        String where = shown + ": " + language.name() + ": ";
        if (language.extensions().isEmpty() || language.run().isBlank()) {
            throw new UserException(where + "needs both 'extensions' and 'run'");
        }
        if (!language.precompile().isEmpty() && language.build().isEmpty()) {
            throw new UserException(where + "has 'precompile', but no 'build'");
        }
        List<String> commands = Stream.concat(
                        language.build().stream(), Stream.of(language.run(), language.precompile()))
                .filter(command -> !command.isEmpty())
                .toList();
        for (String command : commands) {
            if (!CommandTemplate.isPlain(command)) {
                throw new UserException(where + "'" + command.strip()
                        + "' is not one plain command; for a shell's syntax, write sh -c '...'");
            }
        }
        Optional<String> unknown = Placeholder.firstUnknownIn(String.join(" ", commands) + " "
                + String.join(" ", language.environment().values()));
        if (unknown.isPresent()) {
            throw new UserException(where + "there is no placeholder " + unknown.get() + "; there are "
                    + List.of(Placeholder.values()));
        }
        if (hasFlags && commands.stream().noneMatch(command -> command.contains(Placeholder.FLAGS.toString()))) {
            throw new UserException(where + "has flags, but no command has {flags} to put them in");
        }
    }

    private static String text(Setting value) throws UserException {
        return value.isNull() ? "" : value.text();
    }

    private static List<String> texts(Settings fields, String name) throws UserException {
        return fields.readEach(name, LanguageFile::text).stream()
                .filter(text -> !text.isBlank())
                .toList();
    }

    private static Map<String, String> textsByName(Settings values) throws UserException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Setting value : values.all()) {
            texts.put(value.key(), text(value));
        }
        return texts;
    }

    /** Even a list's items are split at spaces. */
    private static List<String> words(Settings fields, String name) throws UserException {
        return texts(fields, name).stream()
                .flatMap(text -> Stream.of(text.strip().split("\\s+")))
                .toList();
    }

    private static List<String> extensions(Settings fields, String name) throws UserException {
        return words(fields, name).stream()
                .map(word -> word.replaceFirst("^\\*?\\.?", ".").replaceFirst(",$", ""))
                .toList();
    }

    private static String pattern(Setting value) throws UserException {
        return pattern(value, text(value));
    }

    private static String pattern(Setting blamed, String pattern) throws UserException {
        try {
            return Pattern.compile(pattern).pattern();
        } catch (PatternSyntaxException e) {
            throw blamed.refusal("'" + pattern + "' is not a regular expression: " + e.getDescription());
        }
    }
}
