package battleship.program.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The languages that can be built and run. Of two with the same extension, the first has it. */
public record LanguageTable(List<ProgrammingLanguage> languages) {
    /**
     * The built-in languages, with the teacher's changes and additions.
     *
     * @param forJutge the tests are Jutge.org's, so its flags apply
     */
    public static LanguageTable of(@Nullable Path teachers, boolean forJutge) throws IOException {
        String builtIn = IOUtils.resourceToString("/battleship/program/language/languages.yaml", UTF_8);
        LanguageFile file = LanguageFile.parse("the built-in languages", builtIn);
        if (teachers != null) {
            String text = Yaml.textOf(teachers, teachers.toString());
            Yaml.checkSize(text, teachers.toString());
            file = LanguageFile.parse(teachers.toString(), text).over(file);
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
