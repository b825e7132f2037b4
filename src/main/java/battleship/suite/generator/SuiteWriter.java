package battleship.suite.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.runtime.Engine;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Writes a suite. A file that is there already must hold the very bytes that it would get. */
public record SuiteWriter(TestCaseGenerator generator, Path folder, SuiteLayout layout, Language language) {

    /** Refuses if any file is in the way, so that a suite is never half replaced. */
    public void checkRoom(long count, Engine engine) throws IOException {
        if (Files.exists(folder)) {
            engine.collect(LongStream.range(0, count).boxed(), this::checkRoom, files -> {});
        }
    }

    /** Hands each case to {@code written}, in order. */
    public void write(long count, Engine engine, Consumer<GameRecord> written) throws IOException {
        engine.collect(LongStream.range(0, count).boxed(), this::write, written::accept);
    }

    private List<Path> checkRoom(long index) throws IOException {
        List<Path> files = files(index);
        if (files.stream().noneMatch(SuiteWriter::isTaken)) {
            return files;
        }
        List<byte[]> contents = contents(generator.game(index));
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            if (isTaken(file) && !holds(file, contents.get(i))) {
                throw new UserException(
                        file
                                + ": is another file, so nothing was written; give the --seed and flags that made it, remove it or choose another --out");
            }
        }
        return files;
    }

    private GameRecord write(long index) throws IOException {
        GameRecord game = generator.game(index);
        List<Path> files = files(index);
        List<byte[]> contents = contents(game);
        for (int i = 0; i < files.size(); i++) {
            AtomicFile.write(files.get(i), contents.get(i));
        }
        return game;
    }

    /** The answer comes first, so that a run that is cut short leaves no input without one. */
    private List<Path> files(long index) {
        String name = generator.name(index);
        return List.of(folder.resolve(layout.answerFile(index, name)), folder.resolve(layout.inputFile(index, name)));
    }

    private List<byte[]> contents(GameRecord game) {
        return List.of(game.answer(language).getBytes(UTF_8), game.text().getBytes(UTF_8));
    }

    private static boolean isTaken(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    public static boolean holds(Path file, byte[] content) throws UserException {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == content.length
                    && Arrays.equals(Files.readAllBytes(file), content);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
    }
}
