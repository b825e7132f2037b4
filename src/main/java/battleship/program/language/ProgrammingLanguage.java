package battleship.program.language;

import battleship.io.file.FileNames;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One row of the language table; docs/languages.md describes each field. It holds only text, so it can travel to a worker.
 *
 * @param build commands to try in turn; none for a language that is not compiled
 * @param precompile the command that compiles a header ahead of the programs that begin with it; mostly empty
 * @param when the rows to use instead for a start file that holds one of these patterns
 * @param comment what starts a comment that runs to the end of its line; empty if that is not known
 * @param flush how a program sends a line at once, in this language
 * @param required a machine without its tools cannot grade a class that uses it
 */
public record ProgrammingLanguage(
        String name,
        List<String> extensions,
        List<String> headers,
        List<String> links,
        String entry,
        String uses,
        List<String> build,
        String precompile,
        List<String> flags,
        List<String> sanitizerFlags,
        String run,
        Map<String, String> environment,
        Map<String, String> files,
        Map<String, ProgrammingLanguage> when,
        String sample,
        Map<String, String> hints,
        String comment,
        String flush,
        String versionArgument,
        String tooNew,
        List<String> manifests,
        String missingLibrary,
        String debianPackage,
        boolean required) {

    /** A binary, or a script that names its interpreter. */
    public static final ProgrammingLanguage EXECUTABLE = new ProgrammingLanguage(
            "executable",
            List.of(),
            List.of(),
            List.of(),
            "",
            "(?!)",
            List.of(),
            "",
            List.of(),
            List.of(),
            "{entry}",
            Map.of(),
            Map.of(),
            Map.of(),
            "",
            Map.of(),
            "",
            "",
            "",
            "",
            List.of(),
            "",
            "",
            false);

    /** The row for a program that starts in a file with this text. */
    public ProgrammingLanguage forEntry(String text) {
        return when.entrySet().stream()
                .filter(variant ->
                        Pattern.compile(variant.getKey()).matcher(text).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(this);
    }

    /** The same language with more flags and variables. */
    public ProgrammingLanguage with(List<String> moreFlags, Map<String, String> variables) {
        return with(moreFlags, variables, sample);
    }

    /** With its sanitizers. It has no sample, since a compiler that lacks them is no reason to stop or to wait for another. */
    public ProgrammingLanguage sanitized(Map<String, String> variables) {
        return with(sanitizerFlags, variables, "");
    }

    private ProgrammingLanguage with(List<String> moreFlags, Map<String, String> variables, String otherSample) {
        Map<String, String> both = new LinkedHashMap<>(variables);
        both.putAll(environment);
        return new ProgrammingLanguage(
                name,
                extensions,
                headers,
                links,
                entry,
                uses,
                build,
                precompile,
                Stream.concat(flags.stream(), moreFlags.stream()).toList(),
                sanitizerFlags,
                run,
                both,
                files,
                when,
                otherSample,
                hints,
                comment,
                flush,
                versionArgument,
                tooNew,
                manifests,
                missingLibrary,
                debianPackage,
                required);
    }

    /** Whether a file is compiled into a program of this language. */
    public boolean compiles(Path file) {
        return hasExtension(file, extensions) || hasExtension(file, links);
    }

    /** Whether a program is started by the name of a JVM class. */
    public boolean startsAClass() {
        return run.contains(Placeholder.CLASS.toString());
    }

    public boolean isHeader(Path file) {
        return hasExtension(file, headers);
    }

    /** What a compiler's complaint means, in a student's words. */
    public Optional<String> hintFor(String compilerOutput) {
        for (Map.Entry<String, String> hint : hints.entrySet()) {
            Matcher found = Pattern.compile(hint.getKey()).matcher(compilerOutput);
            if (found.find()) {
                return Optional.of(
                        hint.getValue().replace("$1", found.groupCount() > 0 ? String.valueOf(found.group(1)) : ""));
            }
        }
        return Optional.empty();
    }

    /** Whether a compiler's complaint shows that the program needs a later version of it. */
    public boolean isTooNew(String compilerOutput) {
        return !tooNew.isEmpty()
                && Pattern.compile(tooNew).matcher(compilerOutput).find();
    }

    /** Whether a compiler or a failed run says that a library is missing. */
    public boolean lacksLibrary(String log) {
        return !missingLibrary.isEmpty()
                && Pattern.compile(missingLibrary).matcher(log).find();
    }

    /** Letter case does not count, except that a capital C means C++. */
    static boolean hasExtension(Path file, List<String> among) {
        String extension = FileNames.extension(String.valueOf(file.getFileName()));
        return among.contains(extension)
                || (!extension.equals(".C") && among.contains(extension.toLowerCase(Locale.ROOT)));
    }
}
