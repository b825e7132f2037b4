package battleship.grade.preparation;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.grade.validator.Interaction;
import battleship.grade.verdict.Judgement;
import battleship.io.text.Bytes;
import battleship.program.scheduler.Exchange;
import battleship.suite.checker.Checker;
import battleship.suite.checker.OutputValidator;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.problem.PartialCredit;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A case made ready for submissions.
 *
 * @param format null if the case is not Battleship
 * @param language the wording of its answer
 * @param partialCredit the share of it that a failed run earns if its every outcome is right
 */
public record PreparedTestCase(
        TestCase input,
        @Nullable AnswerFile answerFile,
        @Nullable Format format,
        Language language,
        Checker checker,
        List<String> warnings,
        Content content,
        double partialCredit) {

    public PreparedTestCase(
            TestCase input,
            @Nullable AnswerFile answerFile,
            @Nullable Format format,
            Language language,
            Checker checker,
            List<String> warnings,
            Content content) {
        this(input, answerFile, format, language, checker, warnings, content, 0);
    }

    public sealed interface Content {}

    /** What a program is given and must answer. */
    public sealed interface Usable extends Content {
        Bytes input();

        Bytes answer();

        default Exchange exchange() {
            return new Exchange.WholeInput(input());
        }
    }

    /**
     * A game that the referee has played.
     *
     * @param isSmall it may be held in the heap
     * @param anyLanguage a program may answer in another of the format's languages
     */
    public record Played(Bytes input, Bytes answer, Agreement agreement, boolean isSmall, boolean anyLanguage)
            implements Usable {}

    /** How the answer that programs are held to stands to the referee's. */
    public enum Agreement {
        /** A replay can then explain each of its lines. */
        LINE_FOR_LINE,
        UNDER_THE_RULE,
        DISPUTED
    }

    /** The referee cannot play it, so its answer file alone decides. */
    public record Unplayed(Bytes input, Bytes answer) implements Usable {}

    /** A package's own validator judges it. That may accept many answers, so the referee has no say. */
    public record Validated(Bytes input, Bytes answer, OutputValidator validator) implements Usable {}

    /** A package's own validator gets the input, and talks to the program. */
    public record Interactive(Bytes input, Bytes answer, Interaction exchange) implements Usable {}

    /** No program can be judged on it. */
    public record Unusable(Judgement judgement) implements Content {}

    /** A case of our own making. Without a {@code language}, a program may answer in any. */
    public static PreparedTestCase of(GameRecord game, Checker checker, @Nullable Language language) {
        Language wording = Objects.requireNonNullElse(language, Language.EN);
        Content content = new Played(
                Bytes.of(game.text().getBytes(UTF_8)),
                Bytes.of(game.answer(wording).getBytes(UTF_8)),
                Agreement.LINE_FOR_LINE,
                game.isSmall(),
                language == null);
        return new PreparedTestCase(new GeneratedCase(game), null, game.format(), wording, checker, List.of(), content);
    }

    public PreparedTestCase with(PartialCredit credit) {
        return new PreparedTestCase(
                input,
                answerFile,
                format,
                language,
                checker,
                warnings,
                content,
                credit.forCase((InputFile) input, format));
    }

    public boolean isDisputed() {
        return content instanceof Played played && played.agreement() == Agreement.DISPUTED;
    }

    /** The game of a case that was played. */
    public GameRecord game() throws IOException {
        return input instanceof GeneratedCase generated
                ? generated.game()
                : GameRecord.of(
                        Objects.requireNonNull(format),
                        new String(((Played) content).input().readAll(), UTF_8));
    }
}
