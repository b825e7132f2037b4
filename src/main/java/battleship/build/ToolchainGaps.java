package battleship.build;

import battleship.io.Escaper;
import battleship.language.NewerFeatures;
import battleship.language.ProgrammingLanguage;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Tells when a failed build or run may be due to this machine, whose tool is too old or which lacks a listed library. A
 * reason never quotes the failure, since a run's messages may hold a secret case.
 */
record ToolchainGaps(ToolVersions versions) {
    /** A program can print any line at all, and some patterns take more than linear time. */
    private static final int LONGEST_LINE = 400;

    Optional<String> reasonFor(String complaint, SourceFiles source, Path tool) throws IOException {
        ProgrammingLanguage language = source.plan().language();
        String lines = complaint
                .lines()
                .map(line -> Escaper.shortened(line, LONGEST_LINE))
                .collect(Collectors.joining("\n"));
        NewerFeatures features = NewerFeatures.of(language.name());
        Optional<Version> needed = features.neededFor(lines);
        if (needed.isPresent() && !features.isAtLeast(versions.of(tool, language), needed.get())) {
            return Optional.of(
                    "seems to need version " + needed.get() + " or later, and this is " + versions.of(tool, language));
        }
        if (language.isTooNew(lines)) {
            return Optional.of("seems to need a later version than " + versions.of(tool, language));
        }
        return source.manifest()
                .filter(manifest -> language.lacksLibrary(lines))
                .map(manifest -> "fails for lack of a library, and the libraries of " + manifest
                        + " are not built or installed");
    }
}
