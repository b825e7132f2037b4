package battleship.judge;

import battleship.checker.Checker;
import battleship.exercise.ExerciseFile;
import battleship.format.Format;
import battleship.io.UserException;
import battleship.testcase.AnswerFile;
import battleship.testcase.FileNames;
import battleship.testcase.Folder;
import battleship.testcase.InputFile;
import battleship.testcase.ProblemFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses each case's checker: the user's, or that of the judge whose files these are. Safe for several threads. */
final class CheckerSelector {
    private final Checker.@Nullable Rule chosen;
    private final Consumer<String> warnOnce;
    private final Map<Folder, Checker> kattisCheckers = new ConcurrentHashMap<>();

    CheckerSelector(Checker.@Nullable Rule chosen, Consumer<String> warnings) {
        this.chosen = chosen;
        Set<String> said = ConcurrentHashMap.newKeySet();
        this.warnOnce = warning -> {
            if (said.add(warning)) {
                warnings.accept(warning);
            }
        };
    }

    Checker forCase(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) throws UserException {
        Checker.Rule rule = chosen != null ? chosen : unchosen(input, answer, format);
        if (rule != Checker.Rule.KATTIS) {
            return Checker.of(rule);
        }
        Checker checker = kattisCheckers.get(input.folder());
        if (checker == null) {
            List<String> flags =
                    ProblemFile.above(input.folder().path(), warnOnce).validatorFlags();
            checker = new Checker(rule, flags.contains("case_sensitive"), flags.contains("space_change_sensitive"));
            kattisCheckers.put(input.folder(), checker);
        }
        return checker;
    }

    private static Checker.Rule unchosen(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        Optional<ExerciseFile> exercise =
                Optional.ofNullable(format).flatMap(input.folder().exercises()::fileFor);
        Checker.Rule byExtension = answer == null ? Checker.Rule.LINES : ruleFor(answer);
        return exercise.flatMap(ExerciseFile::rule)
                .orElse(
                        format != null && byExtension == Checker.Rule.LINES && (answer == null || exercise.isPresent())
                                ? withoutAnswerFile(format)
                                : byExtension);
    }

    static Checker.Rule withoutAnswerFile(Format format) {
        return format.isKattisProblem() ? Checker.Rule.KATTIS : Checker.Rule.LINES;
    }

    private static Checker.Rule ruleFor(AnswerFile answer) {
        return switch (FileNames.extension(answer.fileName()).toLowerCase(Locale.ROOT)) {
            case ".ans" -> Checker.Rule.KATTIS;
            case ".cor" -> Checker.Rule.JUTGE;
            default -> Checker.Rule.LINES;
        };
    }
}
