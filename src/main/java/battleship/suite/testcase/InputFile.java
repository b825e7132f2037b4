package battleship.suite.testcase;

import battleship.game.format.Format;
import battleship.io.file.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input file. It holds little, since a million of them may be listed at once.
 *
 * @param sharesStem another input in the folder differs from it in the extension alone
 * @param readError why it cannot be read, when the search already found that out
 */
public record InputFile(
        Folder folder,
        String fileName,
        boolean sharesStem,
        @Nullable String readError) implements TestCase {

    InputFile(Folder folder, String fileName) {
        this(folder, fileName, false, null);
    }

    /** The relative path, without the extension unless that alone tells two cases apart. */
    @Override
    public String name() {
        return sharesStem ? relativePath() : relativeStem();
    }

    public String relativePath() {
        return folder.relative() + fileName;
    }

    public String relativeStem() {
        return folder.relative() + FileNames.stem(fileName);
    }

    @Override
    public String shown() {
        return folder.shown() + fileName;
    }

    /** The formats that it may be in, as the exercise files that govern it have them. */
    public List<Format> formats() {
        return folder.exercises().formats();
    }

    public Path path() {
        return folder.path().resolve(fileName);
    }

    /** Opens a regular file, and nothing else: a pipe among the cases would wait for a writer for ever. */
    @Override
    public InputStream open() throws IOException {
        if (readError != null) {
            throw new IOException(readError);
        }
        if (!folder.file(fileName).isFile()) {
            throw new IOException(folder.whyNoFile(fileName));
        }
        return folder.open(fileName);
    }

    /** Whether it is named as Jutge.org names an input. */
    public boolean isJutges() {
        return FileNames.endsWith(fileName, ".inp");
    }
}
