package battleship.suite.problem.model;

import battleship.game.exercise.ComparingRule;
import battleship.suite.checker.Checker;
import battleship.suite.checker.OutputValidator;
import java.util.List;

/** How a package has a case's output judged. */
public sealed interface Comparing {
    /** A few words for the summary. */
    String description();

    /** The checker for the referee's output, which is compared as it is written. */
    Checker checker();

    default boolean isInteractive() {
        return this instanceof ByProgram program && program.source().interactive();
    }

    record ByRule(Checker checker, String description) implements Comparing {}

    /** By one of Jutge.org's checkers that need the whole output. */
    record ByChecker(OutputValidator validator, String description) implements Comparing {
        @Override
        public Checker checker() {
            return Checker.of(ComparingRule.JUTGE);
        }
    }

    record ByProgram(ValidatorSource source, List<String> arguments) implements Comparing {
        @Override
        public Checker checker() {
            return Checker.of(ComparingRule.VALIDATOR);
        }

        @Override
        public String description() {
            return String.join(" ", source.location().toString(), String.join(" ", arguments))
                    .strip();
        }
    }
}
