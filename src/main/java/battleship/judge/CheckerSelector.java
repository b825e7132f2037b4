package battleship.judge;

import battleship.checker.Checker;
import battleship.exercise.ExerciseFile;
import battleship.format.Format;
import battleship.problem.Comparing;
import battleship.problem.Packages;
import battleship.testcase.AnswerFile;
import battleship.testcase.FileNames;
import battleship.testcase.InputFile;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses each case's checker: the user's, the package's, the exercise's, or that of the judge whose files these are.
 *
 * @param packages where the user has chosen a rule, they state at most that rule's arguments
 */
record CheckerSelector(@Nullable Checker chosen, Packages packages) {
    Checker forCase(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        return packages.comparingOf(input)
                .map(Comparing::checker)
                .orElseGet(() -> chosen != null ? chosen : Checker.of(unstated(input, answer, format)));
    }

    static Checker.Rule usualFor(Format format) {
        return format.isKattisProblem() ? Checker.Rule.KATTIS : Checker.Rule.LINES;
    }

    private static Checker.Rule unstated(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        Optional<ExerciseFile> exercise =
                Optional.ofNullable(format).flatMap(input.folder().exercises()::fileFor);
        return exercise.flatMap(ExerciseFile::rule)
                .or(() -> Optional.ofNullable(answer).flatMap(CheckerSelector::ofJudge))
                .orElse(
                        format != null && (answer == null || exercise.isPresent())
                                ? usualFor(format)
                                : Checker.Rule.LINES);
    }

    private static Optional<Checker.Rule> ofJudge(AnswerFile answer) {
        return switch (FileNames.extension(answer.fileName()).toLowerCase(Locale.ROOT)) {
            case ".ans" -> Optional.of(Checker.Rule.KATTIS);
            case ".cor" -> Optional.of(Checker.Rule.JUTGE);
            default -> Optional.empty();
        };
    }
}
