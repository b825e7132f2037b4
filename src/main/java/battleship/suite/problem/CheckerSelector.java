package battleship.suite.problem;

import battleship.game.exercise.ComparingRule;
import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.io.file.FileNames;
import battleship.suite.checker.Checker;
import battleship.suite.problem.model.Comparing;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.InputFile;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses each case's checker: the user's, the package's, the exercise's, or that of the judge whose files these are.
 *
 * @param packages where the user has chosen a rule, they state at most that rule's arguments
 */
public record CheckerSelector(@Nullable Checker chosen, Packages packages) {
    public Checker forCase(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        return packages.comparingOf(input)
                .map(Comparing::checker)
                .orElseGet(() -> chosen != null ? chosen : Checker.of(unstated(input, answer, format)));
    }

    public static ComparingRule usualFor(Format format) {
        return format.isKattisProblem() ? ComparingRule.KATTIS : ComparingRule.LINES;
    }

    private static ComparingRule unstated(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        Optional<ExerciseFile> exercise =
                Optional.ofNullable(format).flatMap(input.folder().exercises()::fileFor);
        return exercise.flatMap(ExerciseFile::rule)
                .or(() -> Optional.ofNullable(answer).flatMap(CheckerSelector::ofJudge))
                .orElse(
                        format != null && (answer == null || exercise.isPresent())
                                ? usualFor(format)
                                : ComparingRule.LINES);
    }

    private static Optional<ComparingRule> ofJudge(AnswerFile answer) {
        return switch (FileNames.extension(answer.fileName()).toLowerCase(Locale.ROOT)) {
            case ".ans" -> Optional.of(ComparingRule.KATTIS);
            case ".cor" -> Optional.of(ComparingRule.JUTGE);
            default -> Optional.empty();
        };
    }
}
