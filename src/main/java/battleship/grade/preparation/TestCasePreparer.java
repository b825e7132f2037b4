package battleship.grade.preparation;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.threads.Blocking;
import battleship.game.exercise.ComparingRule;
import battleship.game.exercise.ExerciseFile;
import battleship.game.parsing.BadInputException;
import battleship.game.wording.Language;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.preparation.PreparedTestCase.Agreement;
import battleship.grade.preparation.PreparedTestCase.Played;
import battleship.grade.preparation.PreparedTestCase.Unplayed;
import battleship.grade.preparation.PreparedTestCase.Unusable;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.referee.RecordedGame;
import battleship.grade.referee.Referee;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.error.Faults;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.io.text.CleanText;
import battleship.io.text.HeapAllowance;
import battleship.io.text.SpoolFile;
import battleship.io.text.Text;
import battleship.suite.checker.AnswerText;
import battleship.suite.checker.Checker;
import battleship.suite.checker.Comparison;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestCase;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Has the referee run on each case once, and settles from its result what submissions get and must answer. */
public record TestCasePreparer(Referee referee, SpoolFile spool, JudgingOptions options) {
    private static final int SMALL_INPUT = 400 << 10;
    private static final String IF_ANOTHER_GAME =
            ". If these tests are for a variant of the game, describe it in an " + ExerciseFile.NAME + " beside them";

    /** A case, with why the referee could not play it if its answer file must decide alone, and why it is open if it is. */
    private record Prepared(PreparedTestCase testCase, Optional<String> whyUnplayed, Optional<String> whyOpen) {}

    /** Prepares the cases side by side, and says in their order what the teacher should know of them. */
    public List<PreparedTestCase> prepare(List<InputFile> inputs, Consumer<String> notices) throws IOException {
        List<PreparedTestCase> cases = new ArrayList<>();
        List<String> unplayed = new ArrayList<>();
        List<String> open = new ArrayList<>();
        referee.engine().collect(inputs.stream(), this::start, referee.engine().window(), prepared -> {
            PreparedTestCase testCase = prepared.testCase();
            cases.add(testCase);
            testCase.warnings().forEach(notices);
            prepared.whyUnplayed().ifPresent(unplayed::add);
            prepared.whyOpen().ifPresent(why -> open.add(testCase.input().name() + " (" + why + ")"));
            if (testCase.content() instanceof Unusable unusable) {
                notices.accept(unusable.judgement().message());
            } else if (((Usable) testCase.content()).answer().size()
                    > options.limits().output()) {
                notices.accept(testCase.input().shown() + ": warning: its answer is longer than --output-limit");
            }
        });
        if (!unplayed.isEmpty()) {
            notices.accept("warning: the referee cannot play " + Messages.count(unplayed.size(), "case")
                    + ", so the expected files alone decide; the first is " + unplayed.get(0));
        }
        if (!open.isEmpty()) {
            notices.accept("warning: the statement leaves " + Messages.count(open.size(), "scored case")
                    + " open, where a correct program may answer otherwise: " + Messages.list(open, 3));
        }
        return cases;
    }

    private CompletionStage<Prepared> start(InputFile input) {
        Executor blocking = referee.engine().blocking();
        return referee.record(input)
                .thenCompose(run -> Blocking.call(() -> prepare(input, run.result(), run.game()), blocking));
    }

    /** A fault of ours costs its own case. Something that the user must mend ends the grading. */
    private Prepared prepare(InputFile input, Result run, Optional<RecordedGame> game) throws UserException {
        Checker checker = referee.checkers().forCase(input, run.answerFile(), run.format());
        AnswerFile file = run.answerFile();
        if (run.verdict() == Verdict.JE || (run.verdict() == Verdict.BAD_INPUT && file == null)) {
            return unusable(run, checker, run.judgement());
        }
        try {
            Bytes answer = file == null ? null : spool.put(read(file.shown(), file::open));
            return game.isPresent()
                    ? byGame(run, game.get(), checker, answer)
                    : byAnswerAlone(
                            run,
                            checker,
                            Objects.requireNonNull(answer),
                            run.judgement().message() + (run.format() == null ? "" : IF_ANOTHER_GAME));
        } catch (BadInputException unreadable) {
            return unusable(
                    run,
                    checker,
                    new Judgement(Verdict.BAD_INPUT, unreadable.problem().message()));
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            return unusable(run, checker, new Judgement(Verdict.JE, input.shown() + ": " + Faults.reason(fault)));
        }
    }

    private Prepared byGame(Result run, RecordedGame game, Checker checker, @Nullable Bytes answerFile)
            throws BadInputException, IOException {

        Bytes answer = answerFile == null ? spool.put(game.answer()) : answerFile;
        // "5 0" is a duel without commands, but with an answer it is some other exercise.
        if (game.moves() == 0 && !HeapAllowance.load(answer, bytes -> new String(bytes, UTF_8).isBlank())) {
            return byAnswerAlone(run, checker, answer, run.input().shown() + ": it has no moves");
        }
        boolean anyLanguage = options.anyLanguage() || (answerFile == null && referee.language() == null);
        Agreement agreement = agreementOf(answerFile, run, game.answer());
        game.answer().discard();
        if (agreement == Agreement.DISPUTED) {
            // It may be another game, which goes on where ours ends.
            game.moveLines().discard();
            Bytes whole = spool.put(read(run.input().shown(), run.input()::open));
            boolean isSmall = game.game().isPresent() && whole.size() <= SMALL_INPUT;
            return new Prepared(
                    asPlayed(run, checker, new Played(whole, answer, agreement, isSmall, anyLanguage)),
                    Optional.empty(),
                    Optional.empty());
        }
        Played played = new Played(
                spool.put(game.heading(), game.moveLines()),
                answer,
                agreement,
                game.game().isPresent(),
                anyLanguage);
        return new Prepared(asPlayed(run, checker, played), Optional.empty(), game.whyOpen());
    }

    private static Agreement agreementOf(@Nullable Bytes answerFile, Result run, Bytes referees) throws IOException {
        if (answerFile != null && !run.judgement().passed()) {
            return Agreement.DISPUTED;
        }
        return answerFile == null || answerFile.isSameAs(referees) || hasTheSameLines(answerFile, referees)
                ? Agreement.LINE_FOR_LINE
                : Agreement.UNDER_THE_RULE;
    }

    private static boolean hasTheSameLines(Bytes answerFile, Bytes referees) throws IOException {
        try (InputStream answer = answerFile.open();
                BufferedReader lines = new BufferedReader(new InputStreamReader(referees.open(), UTF_8))) {

            Comparison comparison = Checker.of(ComparingRule.LINES).startOn(new AnswerText(CleanText.of(answer)));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                comparison.accept(line + "\n");
            }
            return comparison.finish("").isEmpty();
        }
    }

    private Prepared byAnswerAlone(Result run, Checker checker, Bytes answer, String why)
            throws BadInputException, IOException {
        TestCase input = run.input();
        Usable usable = new Unplayed(spool.put(read(input.shown(), input::open)), answer);
        // Without a game there are no outcomes to go by.
        Checker ofText = checker.rule() == ComparingRule.GAME ? Checker.of(ComparingRule.LINES) : checker;
        var testCase = new PreparedTestCase(input, run.answerFile(), null, Language.EN, ofText, List.of(), usable);
        return new Prepared(testCase, Optional.of(why), Optional.empty());
    }

    private static Prepared unusable(Result run, Checker checker, Judgement judgement) {
        return new Prepared(asPlayed(run, checker, new Unusable(judgement)), Optional.empty(), Optional.empty());
    }

    private static PreparedTestCase asPlayed(Result run, Checker checker, PreparedTestCase.Content content) {
        return new PreparedTestCase(
                run.input(), run.answerFile(), run.format(), run.language(), checker, run.warnings(), content);
    }

    private static Bytes read(String shown, IOSupplier<InputStream> file) throws BadInputException, MachineException {
        try {
            return Text.cleaned(file);
        } catch (MachineException ours) {
            throw ours;
        } catch (IOException e) {
            throw new BadInputException(0, UserException.cannotRead(shown, e).getMessage());
        }
    }
}
