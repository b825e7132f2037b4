package battleship.cluster.link;

import battleship.io.error.UserException;
import battleship.program.build.ShellCommand;
import battleship.program.language.ShellWords;
import battleship.program.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A typed command, on its way to another machine. The user's files that it names travel; installed programs stay behind.
 *
 * @param texts the text before, between and after the files' names
 * @param files in that order, by their paths in the program's folder on the other machine
 */
public record PortableCommand(List<String> texts, Map<String, Path> files) {

    /** Refuses a command that names something that cannot travel. */
    public static void check(ShellCommand command) throws UserException {
        for (Path file : of(command).files().values()) {
            if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                throw new UserException(
                        file
                                + ": of what a command names, only readable files travel to workers; give the program as a source file or folder instead");
            }
        }
    }

    public static PortableCommand of(ShellCommand command) {
        List<String> texts = new ArrayList<>();
        Map<String, Path> files = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        for (ShellCommand.Word word : command.typed()) {
            Path file = word.file();
            if (file == null) {
                text.append(word.text());
                continue;
            }
            text.append(Character.isWhitespace(word.text().charAt(0)) ? " " : "");
            if (Executables.isInstalled(file)) {
                text.append(ShellWords.quoted(file.toString()));
            } else {
                // A folder for each, as two may have the same name.
                files.put(files.size() + "/" + file.getFileName(), file);
                texts.add(text.toString());
                text.setLength(0);
            }
        }
        texts.add(text.toString());
        return new PortableCommand(texts, files);
    }

    /**
     * The command as it runs on the machine that it has come to.
     *
     * @throws UserException if its program is not installed there
     */
    public static ShellCommand arrived(List<String> texts, Path folder, List<String> paths) throws IOException {
        StringBuilder text = new StringBuilder(texts.get(0));
        for (int i = 0; i < paths.size(); i++) {
            text.append(ShellWords.quoted(folder.resolve(paths.get(i)).toString()))
                    .append(texts.get(i + 1));
        }
        return ShellCommand.parse(text.toString());
    }
}
