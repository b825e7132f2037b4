package battleship.grade.preparation;

import battleship.game.wording.Language;
import battleship.grade.referee.Referee;
import battleship.grade.validator.OutputValidators;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.error.MachineException;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.io.text.SpoolFile;
import battleship.io.text.Text;
import battleship.suite.checker.OutputValidator;
import battleship.suite.checker.Ruling;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Comparing;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;

/** Prepares the cases that a package's own validator judges. The validator gets the whole input, and so does the program unless they talk. */
public record ValidatedCases(Referee referee, Packages packages, OutputValidators validators, SpoolFile spool) {
    /** Each case in its order, where those without a validator are prepared by {@code others}. */
    public List<PreparedTestCase> prepare(
            List<InputFile> inputs,
            IOFunction<List<InputFile>, List<PreparedTestCase>> others,
            Consumer<String> notices)
            throws IOException {
        Map<TestCase, PreparedTestCase> prepared = new HashMap<>();
        for (InputFile input : inputs) {
            Optional<Comparing> comparing = packages.comparingOf(input);
            Optional<OutputValidator> validator =
                    comparing.isPresent() ? validators.of(comparing.get()) : Optional.empty();
            if (validator.isPresent()) {
                prepared.put(input, prepare(input, validator.get(), notices));
            }
        }
        Iterator<PreparedTestCase> rest = others.apply(inputs.stream()
                        .filter(input -> !prepared.containsKey(input))
                        .toList())
                .iterator();
        return inputs.stream()
                .map(input -> Objects.requireNonNullElseGet(prepared.get(input), rest::next))
                .toList();
    }

    private PreparedTestCase prepare(InputFile input, OutputValidator validator, Consumer<String> notices)
            throws MachineException {
        AnswerFile answer = referee.answers().answerFor(input).orElse(null);
        PreparedTestCase.Content content;
        try {
            if (answer == null) {
                throw new IOException("it has no expected file; looked for "
                        + referee.answers().lookedFor(input));
            }
            Bytes text = spool.put(Text.cleaned(input::open));
            Bytes right = spool.put(Text.cleaned(answer::open));
            Comparing comparing = packages.comparingOf(input).orElseThrow();
            content = comparing.isInteractive()
                    ? new PreparedTestCase.Interactive(text, right, validators.interaction(comparing, text, right))
                    : new PreparedTestCase.Validated(
                            text, right, isOurs(input) ? acceptingCopiesOf(answer, validator) : validator);
        } catch (MachineException ours) {
            throw ours;
        } catch (IOException e) {
            String message = input.shown() + ": cannot be judged: " + Messages.reason(e);
            notices.accept(message);
            content = new PreparedTestCase.Unusable(new Judgement(Verdict.BAD_INPUT, message));
        }
        return new PreparedTestCase(
                input, answer, null, Language.EN, referee.checkers().forCase(input, answer, null), List.of(), content);
    }

    /** A package's own program rules even on a copy of the expected file, which may hold no answer at all. */
    private boolean isOurs(InputFile input) {
        return packages.comparingOf(input).orElse(null) instanceof Comparing.ByChecker;
    }

    /** The checker gets the file decoded, which changes one with a byte-order mark or in Latin-1. */
    private static OutputValidator acceptingCopiesOf(AnswerFile file, OutputValidator checker) {
        return (input, answer, output) ->
                file.isSameAs(Bytes.of(output)) ? Ruling.ACCEPTED : checker.judge(input, answer, output);
    }
}
