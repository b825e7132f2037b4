package battleship.report.gradebook;

import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.file.FileNames;
import battleship.report.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;

/**
 * A gradebook that is to be written. The teacher may have entered marks in an earlier one, so that is kept if it differs.
 *
 * @param remarks says what the teacher must know before uploading it
 */
public record GradebookFile(
        AtomicFile file,
        IOFunction<List<Mark>, byte[]> layout,
        Consumer<List<Mark>> remarks,
        Consumer<String> notices) {
    public void write(List<Mark> marks) throws IOException {
        byte[] sheet = layout.apply(marks);
        if (file.isUntouched() && file.named().toFile().length() > 0) {
            keepEarlier(file.named(), sheet);
        }
        file.finish(out -> out.write(sheet));
    }

    /** Nothing is said of a file that could not be written. */
    public void printRemarks(List<Mark> marks) {
        if (file.isFinished()) {
            remarks.accept(marks);
        }
    }

    private void keepEarlier(Path named, byte[] sheet) throws UserException {
        byte[] earlier;
        try {
            earlier = Files.readAllBytes(named);
        } catch (IOException e) {
            throw UserException.cannotRead(named, e);
        }
        if (!Arrays.equals(earlier, sheet)) {
            Path kept = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> backupOf(named, number))
                    .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
            AtomicFile.write(kept, earlier);
            notices.accept(named + ": the earlier gradebook, with any marks that you entered in it, is now " + kept);
        }
    }

    /** It keeps the extension, by which a sheet among the submissions is told from a student's work. */
    private static Path backupOf(Path named, int number) {
        String name = String.valueOf(named.getFileName());
        return named.resolveSibling(FileNames.stem(name) + ".old-" + number + FileNames.extension(name));
    }
}
