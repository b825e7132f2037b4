package battleship.suite.problem;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.io.message.Share;
import battleship.suite.testcase.InputFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The share of a case that a failed run earns if its every outcome is right.
 *
 * @param typed that of the flag, which beats any exercise's
 * @param files the exercises that state one
 */
public record PartialCredit(Optional<Double> typed, List<ExerciseFile> files) {
    public static final PartialCredit NONE = new PartialCredit(Optional.empty(), List.of());

    static PartialCredit of(Optional<Double> typed, Packages packages) {
        return new PartialCredit(
                typed,
                typed.isPresent()
                        ? List.of()
                        : packages.exercises().stream()
                                .filter(file -> file.partialCredit().isPresent())
                                .toList());
    }

    /** 0 if there is none. The {@code format} is null for a case that is not Battleship. */
    public double forCase(InputFile input, @Nullable Format format) {
        return typed.or(() -> Optional.ofNullable(format)
                        .flatMap(input.folder().exercises()::fileFor)
                        .flatMap(ExerciseFile::partialCredit))
                .orElse(0.0);
    }

    public boolean isGiven() {
        return !origins().isEmpty();
    }

    /** Whether the teacher has chosen a share, even if that is 0. */
    public boolean isSettled() {
        return typed.isPresent() || !files.isEmpty();
    }

    List<Origin> origins() {
        return Stream.concat(
                        typed.filter(share -> share > 0).map(share -> origin(share, "--partial-credit")).stream(),
                        files.stream()
                                .flatMap(file -> file
                                        .partialCredit()
                                        .filter(share -> share > 0)
                                        .map(share -> origin(share, file.shown()))
                                        .stream()))
                .toList();
    }

    private static Origin origin(double share, String source) {
        return new Origin("partial credit", Share.inPercent(share), source);
    }
}
