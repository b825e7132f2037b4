package battleship.program.language;

import battleship.io.error.UserException;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.io.yaml.Yaml;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the versions of one built-in language have added, to tell a compiler's age from a student's mistake. */
public record NewerFeatures(
        Pattern version, List<Pattern> asked, List<Pattern> missing, List<Pattern> types, List<Release> releases) {
    private static final String FILE = "/battleship/program/language/features.yaml";
    private static final Pattern NOTHING = Pattern.compile("(?!)");
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[^<>]*(?:<[^<>]*>[^<>]*)*>");
    private static final NewerFeatures NONE = new NewerFeatures(NOTHING, List.of(), List.of(), List.of(), List.of());

    private static @Nullable Map<String, NewerFeatures> byLanguage;

    record Release(Version version, Pattern names, List<Sign> signs) {}

    /** A complaint that counts only if the program's code holds a pattern too, in which $1 is the complaint's first group. */
    record Sign(Pattern message, String inCode) {
        boolean isIn(String complaint, String code) {
            return message.matcher(complaint)
                    .results()
                    .map(found -> found.groupCount() > 0 ? inCode.replace("$1", Pattern.quote(found.group(1))) : inCode)
                    .distinct()
                    .anyMatch(wanted -> Pattern.compile(wanted, Pattern.MULTILINE)
                            .matcher(code)
                            .find());
        }
    }

    /** The file is read when the first program fails. */
    public static synchronized NewerFeatures of(String language) throws IOException {
        if (byLanguage == null) {
            Map<String, NewerFeatures> read = new HashMap<>();
            for (Setting row : Yaml.ofResource(FILE).settings().all()) {
                read.put(row.key(), read(row.settings()));
            }
            byLanguage = read;
        }
        return byLanguage.getOrDefault(language, NONE);
    }

    /** The latest version whose additions the complaint about this code may be about. */
    public Optional<Version> neededFor(String complaint, String code) {
        Set<String> unknown = unknownNamesIn(complaint, ownTypesIn(code));
        return releases.stream()
                .filter(release -> unknown.stream().anyMatch(release.names().asMatchPredicate())
                        || release.signs().stream().anyMatch(sign -> sign.isIn(complaint, code)))
                .map(Release::version)
                .max(Comparator.naturalOrder());
    }

    /** The earliest version that a manifest with this text allows. */
    public Optional<Version> askedBy(String manifest) {
        return asked.stream()
                .flatMap(pattern -> pattern.matcher(manifest).results())
                .map(found -> Version.parse(found.group(1)))
                .max(Comparator.naturalOrder());
    }

    /** Whether what a tool says of its version shows it to be this one or later. */
    public boolean isAtLeast(String installed, Version needed) {
        Matcher number = version.matcher(installed);
        return number.find() && Version.parse(number.group(1)).compareTo(needed) >= 0;
    }

    /** No version adds to a type of the program's own, but only to those that it extends. */
    private Set<String> unknownNamesIn(String complaint, Map<String, List<String>> ownTypes) {
        Set<String> names = new HashSet<>();
        for (Pattern pattern : missing) {
            for (Matcher found = pattern.matcher(complaint); found.find(); ) {
                String name = found.group("name");
                String owner = found.groupCount() > 1 ? found.group("owner") : null;
                if (!ownTypes.containsKey(owner)) {
                    names.add(name);
                }
                if (owner != null) {
                    ownTypes.getOrDefault(owner, List.of(owner)).forEach(type -> names.add(type + "." + name));
                }
            }
        }
        return names;
    }

    /** Each type that the code declares, with the words that name its parents. */
    private Map<String, List<String>> ownTypesIn(String code) {
        Map<String, List<String>> own = new HashMap<>();
        for (Pattern pattern : types) {
            for (Matcher found = pattern.matcher(code); found.find(); ) {
                String parents = found.groupCount() > 1 ? Objects.toString(found.group(2), "") : "";
                own.put(
                        found.group(1),
                        List.of(TYPE_ARGUMENTS.matcher(parents).replaceAll("").split("\\W+", -1)));
            }
        }
        return own;
    }

    private static NewerFeatures read(Settings fields) throws UserException {
        List<Release> releases = new ArrayList<>();
        for (Setting release : fields.within("since").all()) {
            releases.add(release(Version.parse(release.key()), release.settings()));
        }
        return new NewerFeatures(
                pattern(fields.at("version")),
                fields.readEach("asked", NewerFeatures::pattern),
                fields.readEach("missing", NewerFeatures::pattern),
                fields.readEach("types", NewerFeatures::pattern),
                releases);
    }

    private static Release release(Version version, Settings added) throws UserException {
        List<Sign> signs = added.readEach("messages", message -> new Sign(pattern(message), ""));
        for (Setting pair : added.within("with-code").all()) {
            signs.add(new Sign(Pattern.compile(pair.key(), Pattern.MULTILINE), pair.text()));
        }
        String names = String.join("|", added.words("names")).replace(".", "\\.");
        return new Release(version, names.isEmpty() ? NOTHING : Pattern.compile(names), signs);
    }

    private static Pattern pattern(Setting setting) throws UserException {
        return Pattern.compile(setting.text(), Pattern.MULTILINE);
    }
}
