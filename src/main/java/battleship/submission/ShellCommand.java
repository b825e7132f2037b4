package battleship.submission;

import battleship.io.UserException;
import battleship.sandbox.Executables;
import battleship.sandbox.ProcessSpec;
import battleship.testcase.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A command that the user typed. It will run in a scratch folder, so the words that name files are made absolute, and
 * those files are what a sandbox shows it.
 */
public final class ShellCommand implements ProgramSource {

    private static final String QUOTED = "'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)";
    private static final Pattern QUOTATION = Pattern.compile(QUOTED, Pattern.DOTALL);
    private static final Pattern WORD =
            Pattern.compile("\\s*+(?:[|&;<>()]|(?:" + QUOTED + "|[^\\s'\"\\\\|&;<>()]++)++)", Pattern.DOTALL);
    private static final Pattern SOURCE_FILE = Pattern.compile("(?i)[\\w./-]+\\.(py|c|cc|cpp|cxx|c\\+\\+|java|zip)");
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[|&;<>()$`*~]|^\\s*\\w+=|^\\s*(exit|exec|cd)\\b");

    /** A word as it was typed, with the spaces before it, and the file or folder that it names by a path. */
    public record Word(String text, @Nullable Path file) {}

    private final List<Word> typed = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private final List<String> forShell = new ArrayList<>();
    private final List<Path> readable = new ArrayList<>();
    private String name = "";

    private final boolean needsShell;

    private ShellCommand(boolean needsShell) {
        this.needsShell = needsShell;
    }

    /** Whether the text is just the path of a submission to build, and so no command. */
    public static boolean isSubmission(String text) {
        File file = new File(text);
        boolean installed = file.isFile()
                && file.canExecute()
                && !SOURCE_FILE
                        .matcher("x" + FileNames.extension(file.getName()))
                        .matches();
        return file.exists()
                && !installed
                && (text.contains("/") || Executables.find(text).isEmpty());
    }

    public static ShellCommand parse(String text) throws IOException {
        boolean onePath = new File(text).isFile();
        boolean needsShell = !onePath
                && SHELL_SYNTAX.matcher(QUOTATION.matcher(text).replaceAll("")).find();
        ShellCommand command = new ShellCommand(needsShell);
        for (String word : onePath ? List.of(quoted(text)) : split(text)) {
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
        return name;
    }

    /** The files and folders that it names. */
    public List<Path> files() {
        return typed.stream().map(Word::file).filter(Objects::nonNull).toList();
    }

    public ProcessSpec processSpec() {
        return new ProcessSpec(needsShell ? List.of("/bin/sh", "-c", String.join("", forShell)) : words, readable);
    }

    public List<Word> typed() {
        return typed;
    }

    private void add(String text) throws IOException {
        String word = unquoted(text.stripLeading());
        File file = new File(word);
        Path onPath = word.contains("/") ? null : Executables.find(word).orElse(null);
        Path resolved = null;
        if (onPath != null && (words.isEmpty() || !file.exists())) {
            readable.addAll(Executables.installation(onPath));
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
                        : (Character.isWhitespace(text.charAt(0)) ? " " : "") + quoted(resolved.toString()));
    }

    /** A file comes with its folder, for the modules beside it. */
    private void show(Path path) throws IOException {
        for (Path form : List.of(path, path.toRealPath())) {
            Path folder = form.getParent();
            readable.add(form);
            if (Files.isRegularFile(form) && folder != null && !Executables.isShared(folder)) {
                readable.add(folder);
            }
        }
        if (Files.isRegularFile(path)) {
            readable.addAll(Executables.installation(path));
            readable.addAll(ExecutableToolchain.interpretersFor(path));
        }
    }

    /** The words and operators as they were typed, each with the spaces before it. */
    private static List<String> split(String text) throws UserException {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(text);
        int end = 0;
        while (word.region(end, text.length()).lookingAt()) {
            words.add(word.group());
            end = word.end();
        }
        if (words.isEmpty() || !text.substring(end).isBlank()) {
            throw new UserException(
                    "--program: expected a file or a command with its quotes closed, found '" + text + "'");
        }
        return words;
    }

    private static String unquoted(String word) {
        return QUOTATION.matcher(word).replaceAll(quotation -> {
            String inDouble = quotation.group(2);
            String literal = quotation.group(1) != null ? quotation.group(1) : quotation.group(3);
            return Matcher.quoteReplacement(inDouble != null ? inDouble.replaceAll("\\\\([\"\\\\$`])", "$1") : literal);
        });
    }

    /** A word as a shell must be given it. */
    public static String quoted(String word) {
        return word.matches("[\\w./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
