package battleship.program.build;

import battleship.io.error.UserException;
import battleship.io.file.Archive;
import battleship.io.file.FileNames;
import battleship.io.text.Text;
import battleship.program.language.LanguageTable;
import battleship.program.language.ShellWords;
import battleship.program.process.Executables;
import battleship.program.process.ProcessSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command that the user typed. It will run in a scratch folder, so the words that name files are made absolute, and
 * those files are what a sandbox shows it.
 */
public final class ShellCommand implements ProgramSource {

    private static final Pattern SOURCE_FILE = Pattern.compile("(?i)[\\w./-]+\\.(py|c|cc|cpp|cxx|c\\+\\+|java|zip)");

    /** A word as it was typed, with the spaces before it, and the file or folder that it names by a path. */
    public record Word(String text, @Nullable Path file) {}

    private final List<Word> typed = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private final List<String> forShell = new ArrayList<>();
    private final List<Path> installations = new ArrayList<>();
    private final List<Path> own = new ArrayList<>();
    private String name = "";

    private final boolean needsShell;

    private ShellCommand(boolean needsShell) {
        this.needsShell = needsShell;
    }

    /** Whether the text is just the path of a submission to build, and so no command. */
    public static boolean isSubmission(String text, LanguageTable languages) {
        File file = new File(text);
        // An executable script runs where it is, with the modules beside it, unless it is Python, C, C++ or Java.
        boolean installed = file.isFile()
                && file.canExecute()
                && !Archive.isArchive(file.toPath())
                && languages
                        .ofSource(file.toPath())
                        .filter(language -> language.required() || !Executable.isScript(file.toPath()))
                        .isEmpty();
        return file.exists()
                && !installed
                && (text.contains("/") || Executables.find(text).isEmpty());
    }

    public static ShellCommand parse(String text) throws IOException {
        boolean onePath = new File(text).isFile();
        List<String> words = onePath ? List.of(ShellWords.quoted(text)) : ShellWords.of(text);
        if (words.isEmpty()) {
            throw new UserException(
                    "--program: expected a file or a command with its quotes closed, found '" + text + "'");
        }
        ShellCommand command = new ShellCommand(!onePath && ShellWords.needsShell(text));
        for (String word : words) {
            command.add(word);
        }
        return command;
    }

    @Override
    public String origin() {
        return name;
    }

    @Override
    public String name() {
        return Text.composed(name);
    }

    /** The files and folders that it names. */
    public List<Path> files() {
        return typed.stream().map(Word::file).filter(Objects::nonNull).toList();
    }

    public ProcessSpec processSpec() {
        return new ProcessSpec(needsShell ? List.of("/bin/sh", "-c", String.join("", forShell)) : words, readable());
    }

    /** What a sandbox shows it. */
    public List<Path> readable() {
        return Stream.concat(own.stream(), installations.stream()).distinct().toList();
    }

    /** Whether something that it can read is the user's own, and no part of an installed program. */
    boolean isOwn(Path path) {
        return own.contains(path) && !Executables.isInstalled(path);
    }

    public List<Word> typed() {
        return typed;
    }

    private void add(String text) throws IOException {
        String word = ShellWords.unquoted(text);
        File file = new File(word);
        Path onPath = word.contains("/") ? null : Executables.find(word).orElse(null);
        Path resolved = null;
        if (onPath != null && (words.isEmpty() || !file.exists())) {
            installations.addAll(Executables.installation(onPath));
            resolved = words.isEmpty() ? onPath : null;
        } else if ((file.isFile() || file.isDirectory()) && !word.matches("\\d+")) {
            resolved = file.toPath().toAbsolutePath().normalize();
            show(resolved);
        }
        if (words.isEmpty() && !needsShell && (resolved == null || !Files.isExecutable(resolved))) {
            throw new UserException(
                    word + (resolved == null ? ": no such file, and no such command" : ": not executable"));
        }
        if (resolved == null && !needsShell && SOURCE_FILE.matcher(word).matches()) {
            throw new UserException(word + ": no such file");
        }
        if (words.isEmpty() || (resolved != null && file.isFile())) {
            name = FileNames.stem(file.getName());
        }
        typed.add(new Word(text, resolved == null || resolved.equals(onPath) ? null : resolved));
        words.add(resolved == null ? word : resolved.toString());
        forShell.add(
                resolved == null || onPath != null
                        ? text
                        : (Character.isWhitespace(text.charAt(0)) ? " " : "") + ShellWords.quoted(resolved.toString()));
    }

    /** A file comes with its folder, for the modules beside it. */
    private void show(Path path) throws IOException {
        for (Path form : List.of(path, path.toRealPath())) {
            Path folder = form.getParent();
            own.add(form);
            if (Files.isRegularFile(form) && folder != null && !Executables.isShared(folder)) {
                own.add(folder);
            }
        }
        if (Files.isRegularFile(path)) {
            installations.addAll(Executables.installation(path));
            Executable.interpretersFor(path)
                    .forEach(interpreter -> installations.addAll(Executables.installation(interpreter)));
        }
    }
}
