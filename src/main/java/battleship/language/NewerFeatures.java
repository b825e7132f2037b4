package battleship.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Setting;
import battleship.io.UserException;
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
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** What the versions of one built-in language have added, to tell a compiler's age from a student's mistake. */
public record NewerFeatures(Pattern version, List<Pattern> missing, List<Release> releases) {
    private static final String FILE = "/battleship/language/features.yaml";
    private static final String EXAMPLE = "'name: value'";
    private static final NewerFeatures NONE = new NewerFeatures(Pattern.compile("(?!)"), List.of(), List.of());

    private static @Nullable Map<String, NewerFeatures> byLanguage;

    record Release(Version version, Set<String> names, List<Pattern> messages) {}

    /** The file is read when the first program fails. */
    public static synchronized NewerFeatures of(String language) throws IOException {
        if (byLanguage == null) {
            Map<String, NewerFeatures> read = new HashMap<>();
            for (Setting row : Setting.documentsIn(IOUtils.resourceToString(FILE, UTF_8), FILE)
                    .get(0)
                    .children(EXAMPLE)) {
                read.put(row.key(), read(row));
            }
            byLanguage = read;
        }
        return byLanguage.getOrDefault(language, NONE);
    }

    /** The latest version whose additions the complaint is about. */
    public Optional<Version> neededFor(String complaint) {
        Set<String> unknown = unknownNamesIn(complaint);
        return releases.stream()
                .filter(release -> unknown.stream().anyMatch(release.names()::contains)
                        || release.messages().stream()
                                .anyMatch(message -> message.matcher(complaint).find()))
                .map(Release::version)
                .max(Comparator.naturalOrder());
    }

    /** Whether what a tool says of its version shows it to be this one or later. */
    public boolean isAtLeast(String installed, Version needed) {
        Matcher number = version.matcher(installed);
        return number.find() && Version.parse(number.group(1)).compareTo(needed) >= 0;
    }

    private Set<String> unknownNamesIn(String complaint) {
        Set<String> names = new HashSet<>();
        for (Pattern pattern : missing) {
            for (Matcher found = pattern.matcher(complaint); found.find(); ) {
                names.add(found.group("name"));
                if (found.groupCount() > 1) {
                    names.add(found.group("owner") + "." + found.group("name"));
                }
            }
        }
        return names;
    }

    private static NewerFeatures read(Setting row) throws UserException {
        Map<String, Setting> fields = row.entries(EXAMPLE);
        List<Release> releases = new ArrayList<>();
        for (Setting release : Objects.requireNonNull(fields.get("since")).children(EXAMPLE)) {
            Map<String, Setting> added = release.entries(EXAMPLE);
            Setting names = added.get("names");
            releases.add(new Release(
                    Version.parse(release.key()),
                    names == null ? Set.of() : Set.copyOf(names.words()),
                    patterns(added.get("messages"))));
        }
        return new NewerFeatures(patterns(fields.get("version")).get(0), patterns(fields.get("missing")), releases);
    }

    private static List<Pattern> patterns(@Nullable Setting setting) throws UserException {
        List<Pattern> patterns = new ArrayList<>();
        for (Setting item : setting == null ? List.<Setting>of() : setting.items()) {
            patterns.add(Pattern.compile(item.text(), Pattern.MULTILINE));
        }
        return patterns;
    }
}
