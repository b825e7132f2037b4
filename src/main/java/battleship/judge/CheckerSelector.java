package battleship.judge;

import battleship.checker.Checker;
import battleship.format.Format;
import battleship.problem.Comparing;
import battleship.testcase.AnswerFile;
import battleship.testcase.FileNames;
import battleship.testcase.InputFile;
import battleship.testcase.TestCase;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses each case's checker: the user's, the package's, or that of the judge whose files these are. Safe for several threads. */
public final class CheckerSelector {
    private final @Nullable Checker chosen;
    private final Function<TestCase, Optional<Comparing>> stated;

    /** For cases that are in no package. */
    public CheckerSelector(@Nullable Checker chosen) {
        this(chosen, testCase -> Optional.empty());
    }

    /** Where the user has chosen a rule, a package states at most that rule's arguments. */
    CheckerSelector(@Nullable Checker chosen, Function<TestCase, Optional<Comparing>> stated) {
        this.chosen = chosen;
        this.stated = stated;
    }

    Checker forCase(InputFile input, @Nullable AnswerFile answer, @Nullable Format format) {
        return stated.apply(input).map(Comparing::checker).orElseGet(() -> unstated(answer, format));
    }

    public Checker forGenerated(Format format) {
        return unstated(null, format);
    }

    private Checker unstated(@Nullable AnswerFile answer, @Nullable Format format) {
        if (chosen != null) {
            return chosen;
        }
        if (answer == null) {
            return Checker.of(format != null && format.isKattisProblem() ? Checker.Rule.KATTIS : Checker.Rule.LINES);
        }
        return Checker.of(
                switch (FileNames.extension(answer.fileName()).toLowerCase(Locale.ROOT)) {
                    case ".ans" -> Checker.Rule.KATTIS;
                    case ".cor" -> Checker.Rule.JUTGE;
                    default -> Checker.Rule.LINES;
                });
    }
}
