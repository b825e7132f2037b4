package battleship.program.build;

import battleship.io.message.Escaper;
import battleship.io.text.Text;
import battleship.program.language.NewerFeatures;
import battleship.program.language.ProgrammingLanguage;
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

    private static final int SEARCHED_BYTES = 256 << 10;

    Optional<String> reasonFor(String complaint, SourceFiles source, Path tool) throws IOException {
        ProgrammingLanguage language = source.plan().language();
        String lines = complaint
                .lines()
                .map(line -> Escaper.shortened(line, LONGEST_LINE))
                .collect(Collectors.joining("\n"));
        NewerFeatures features = NewerFeatures.of(language.name());
        Optional<Version> needed = features.neededFor(lines, codeOf(source));
        if (needed.isPresent() && !features.isAtLeast(versions.of(tool, language), needed.get())) {
            return Optional.of(
                    "may need version " + needed.get() + " or later, and this is " + versions.of(tool, language));
        }
        if (language.isTooNew(lines)) {
            return Optional.of("may need a later version than " + versions.of(tool, language));
        }
        return source.manifest()
                .filter(manifest -> language.lacksLibrary(lines))
                .map(manifest ->
                        "may need a library, and the libraries of " + manifest + " are not built or installed");
    }

    /** Why any failure is in doubt, if a manifest asks for a later tool. The same code may mean something else to that. */
    Optional<String> unmetRequestOf(SourceFiles source, Path tool) throws IOException {
        ProgrammingLanguage language = source.plan().language();
        for (String manifest : source.manifestsAboveEntry()) {
            NewerFeatures features = NewerFeatures.of(language.name());
            Optional<Version> asked =
                    features.askedBy(Text.opening(source.folder().resolve(manifest), SEARCHED_BYTES));
            if (asked.isPresent() && !features.isAtLeast(versions.of(tool, language), asked.get())) {
                return Optional.of("may need version " + asked.get() + " or later, which " + manifest
                        + " asks for, and this is " + versions.of(tool, language));
            }
        }
        return Optional.empty();
    }

    private static String codeOf(SourceFiles source) throws IOException {
        ProgrammingLanguage language = source.plan().language();
        StringBuilder code = new StringBuilder();
        for (String name : source.files()) {
            Path file = source.folder().resolve(name);
            if (code.length() < SEARCHED_BYTES
                    && (name.equals(source.plan().entry()) || language.compiles(file) || language.isHeader(file))) {
                code.append(Text.opening(file, SEARCHED_BYTES - code.length())).append('\n');
            }
        }
        return code.toString();
    }
}
