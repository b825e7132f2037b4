package battleship.program.build;

import battleship.io.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What Cargo would give rustc for a project without dependencies: its own library, and the variables that describe it.
 *
 * @param manifest the path of its Cargo.toml within the program's folder
 */
record CargoProject(SourceFiles source, String manifest, String text) {
    private static final String MANIFEST = "Cargo.toml";
    private static final Path LIBRARY = Path.of("libproject.rlib");

    interface Compiler {
        void compile(BuildPlan plan) throws IOException, CompileException;
    }

    static Optional<CargoProject> of(SourceFiles source) throws IOException {
        Optional<String> manifest =
                source.manifest().filter(file -> Path.of(file).endsWith(MANIFEST));
        return manifest.isEmpty()
                ? Optional.empty()
                : Optional.of(new CargoProject(
                        source,
                        manifest.get(),
                        Text.decode(
                                Text.cleaned(Files.readAllBytes(source.folder().resolve(manifest.get()))))));
    }

    void compile(Compiler compiler) throws IOException, CompileException {
        String entry = source.plan().entry();
        Optional<String> library = libraryRoot().filter(root -> !root.equals(entry));
        Optional<String> crate = value("lib", "name").or(() -> value("package", "name"));
        if (library.isEmpty() || crate.isEmpty()) {
            compiler.compile(planOf(entry));
            return;
        }
        try {
            compiler.compile(planOf(library.get(), "--crate-type=rlib", "-Cmetadata=library"));
        } catch (CompileException ofLibrary) {
            // The file may be a module of the program, and no crate by itself.
            try {
                compiler.compile(planOf(entry));
                return;
            } catch (CompileException ofProgram) {
                throw ofLibrary;
            }
        }
        Path folder = source.folder();
        Files.move(folder.resolve(Placeholders.PROGRAM), folder.resolve(LIBRARY), StandardCopyOption.REPLACE_EXISTING);
        Path built = Placeholders.folderOf(entry).relativize(LIBRARY);
        compiler.compile(planOf(entry, "--extern=" + crate.get().replace('-', '_') + "=" + built));
    }

    /** A platform that takes only loose files leaves it beside the manifest. */
    private Optional<String> libraryRoot() {
        return value("lib", "path").map(List::of).orElse(List.of("src/lib.rs", "lib.rs")).stream()
                .map(path -> Path.of(manifest).resolveSibling(path).normalize().toString())
                .filter(source.files()::contains)
                .findFirst();
    }

    private BuildPlan planOf(String root, String... flags) {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String key : List.of("name", "version", "description")) {
            variables.put(
                    "CARGO_PKG_" + key.toUpperCase(Locale.ROOT),
                    value("package", key).orElse(""));
        }
        return BuildPlan.ofFile(source.plan().language().with(List.of(flags), variables), root);
    }

    /** A value with a brace is left out, as it could be taken for a placeholder. */
    private Optional<String> value(String table, String key) {
        Matcher section = Pattern.compile("(?ms)^[ \\t]*\\[" + table + "](.*?)(?=^[ \\t]*\\[|\\z)")
                .matcher(text);
        Matcher line = Pattern.compile("(?m)^[ \\t]*" + key + "[ \\t]*=[ \\t]*[\"']([^\"'{\\p{Cntrl}]*)[\"']")
                .matcher(section.find() ? section.group(1) : "");
        return line.find() ? Optional.of(line.group(1)) : Optional.empty();
    }
}
