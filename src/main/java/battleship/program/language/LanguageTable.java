package battleship.program.language;

import battleship.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The languages that can be built and run. Of two with the same extension, the first has it. */
public record LanguageTable(List<ProgrammingLanguage> languages) {
    /**
     * The built-in languages, with the teacher's changes and additions.
     *
     * @param forJutge the tests are Jutge.org's, so its flags apply
     */
    public static LanguageTable of(@Nullable Path teachers, boolean forJutge) throws IOException {
        LanguageFile file = LanguageFile.of(Yaml.ofResource("/battleship/program/language/languages.yaml"));
        if (teachers != null) {
            String shown = teachers.toString();
            file = LanguageFile.of(Yaml.ofOurs(Yaml.textOf(teachers, shown), shown))
                    .over(file);
        }
        return new LanguageTable(file.languages(forJutge));
    }

    /** The language whose source a file is, by its extension. */
    public Optional<ProgrammingLanguage> ofSource(Path file) {
        return languages.stream()
                .filter(language -> ProgrammingLanguage.hasExtension(file, language.extensions()))
                .findFirst();
    }

    /** The language whose source or header a file is. */
    public Optional<ProgrammingLanguage> of(Path file) {
        return ofSource(file)
                .or(() -> languages.stream()
                        .filter(language -> language.isHeader(file))
                        .findFirst());
    }
}
