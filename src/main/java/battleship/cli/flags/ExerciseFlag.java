package battleship.cli.flags;

import battleship.game.exercise.ExerciseFile;
import battleship.game.exercise.Exercises;
import battleship.game.format.Format;
import battleship.io.error.UserException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --exercise} flag. */
public final class ExerciseFlag {
    @Option(names = "--exercise", paramLabel = "FILE", description = "Your own variant of an exercise, as a YAML file.")
    private @Nullable Path path;

    private @Nullable ExerciseFile file;

    public Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    public Optional<ExerciseFile> file() throws UserException {
        if (path != null && file == null) {
            file = ExerciseFile.read(path);
        }
        return Optional.ofNullable(file);
    }

    /** What governs the cases before any folder's own file does. */
    public Exercises exercises() throws UserException {
        return file().map(Exercises::named).orElse(Exercises.STANDARD);
    }

    /** The format that this flag and {@code --format} name between them. */
    public Optional<Format> format(@Nullable Format typed) throws UserException {
        ExerciseFile named = file().orElse(null);
        if (named == null) {
            return Optional.ofNullable(typed);
        }
        if (typed != null && !typed.name().equals(named.format().name())) {
            throw new UserException(
                    named.shown() + ": is based on " + named.format().name() + ", but --format says " + typed.name());
        }
        return Optional.of(named.format());
    }
}
