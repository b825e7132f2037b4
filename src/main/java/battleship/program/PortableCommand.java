package battleship.program;

import battleship.cases.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A typed command with the user's files that it names, on its way to another machine. Installed programs stay behind.
 *
 * @param pieces the text before, between and after the files' names
 */
public record PortableCommand(List<String> pieces, List<Parcel> files) {

    private static final long MOST_BYTES = 256 << 20;

    public static PortableCommand of(Command command) throws Refusal {
        List<String> pieces = new ArrayList<>(List.of(""));
        List<Parcel> files = new ArrayList<>();
        for (Command.Word word : command.typed()) {
            if (word.file() == null || isInstalled(word.file())) {
                pieces.set(files.size(), pieces.get(files.size()) + word.text());
            } else {
                pieces.set(
                        files.size(),
                        pieces.get(files.size())
                                + (Character.isWhitespace(word.text().charAt(0)) ? " " : ""));
                files.add(packed(word.file()));
                pieces.add("");
            }
        }
        return new PortableCommand(pieces, files);
    }

    /**
     * The command as it runs here, with its files in a new folder within {@code scratch}.
     *
     * @throws Refusal if its program is not installed here
     */
    public Command unpack(Path scratch) throws IOException {
        StringBuilder text = new StringBuilder(pieces.get(0));
        for (int i = 0; i < files.size(); i++) {
            Workshop copy = files.get(i).unpack(Files.createTempDirectory(scratch, "program-"));
            text.append(Command.quoted(
                            copy.folder().resolve(copy.files().get(0)).toString()))
                    .append(pieces.get(i + 1));
        }
        return Command.parse(text.toString());
    }

    private static boolean isInstalled(Path file) {
        return Stream.of("/usr", "/bin", "/sbin", "/etc").anyMatch(file::startsWith);
    }

    private static Parcel packed(Path file) throws Refusal {
        if (!Files.isRegularFile(file) || file.toFile().length() > MOST_BYTES) {
            throw new Refusal(
                    file
                            + ": of what a command names, only files up to 256 MiB travel to workers; give the program as a source file or folder instead");
        }
        try {
            return Parcel.of(file.toString(), Objects.requireNonNull(file.getParent()), List.of(file.getFileName()));
        } catch (IOException e) {
            throw Refusal.cannotRead(file, e);
        }
    }
}
