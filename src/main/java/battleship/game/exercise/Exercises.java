package battleship.game.exercise;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The exercise of each format that governs one folder's cases. */
public final class Exercises {
    public static final Exercises STANDARD = new Exercises(Map.of(), "");

    /** By the name of the format. */
    private final Map<String, ExerciseFile> files;
    /** The format whose file was named on the command line, which no folder's file replaces. */
    private final String named;

    private final List<Format> formats;

    private Exercises(Map<String, ExerciseFile> files, String named) {
        this.files = files;
        this.named = named;
        this.formats = Formats.ALL.stream()
                .map(standard -> fileFor(standard).map(ExerciseFile::format).orElse(standard))
                .toList();
    }

    public static Exercises named(ExerciseFile file) {
        return new Exercises(Map.of(file.format().name(), file), file.format().name());
    }

    /** Those of a folder further down that has this file. */
    public Exercises with(ExerciseFile file) {
        if (file.format().name().equals(named)) {
            return this;
        }
        Map<String, ExerciseFile> nearer = new HashMap<>(files);
        nearer.put(file.format().name(), file);
        return new Exercises(nearer, named);
    }

    /** One for each of the registered formats. */
    public List<Format> formats() {
        return formats;
    }

    /** The format of the same name as this one. */
    public Format variantOf(Format format) {
        return fileFor(format).map(ExerciseFile::format).orElse(format);
    }

    public Optional<ExerciseFile> fileFor(Format format) {
        return Optional.ofNullable(files.get(format.name()));
    }

    public Stream<ExerciseFile> files() {
        return formats.stream().flatMap(format -> fileFor(format).stream());
    }

    public Optional<ExerciseFile> namedFile() {
        return Optional.ofNullable(files.get(named));
    }
}
