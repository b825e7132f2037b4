package battleship.grade.preparation;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.grade.verdict.Judgement;
import battleship.io.text.Bytes;
import battleship.suite.checker.Checker;
import battleship.suite.checker.OutputValidator;
import battleship.suite.generator.GeneratedCase;
import battleship.suite.testcase.AnswerFile;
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
 */
public record PreparedTestCase(
        TestCase input,
        @Nullable AnswerFile answerFile,
        @Nullable Format format,
        Language language,
        Checker checker,
        List<String> warnings,
        Content content) {
    public sealed interface Content {}

    /**
     * What a program is given and must answer.
     *
     * @param small it is a game that may be held in the heap
     * @param anyLanguage a program may answer in another of the format's languages
     * @param disputed the referee itself fails against the answer file
     * @param explainable the answer is the referee's line for line, so a replay can explain it
     */
    public record Usable(
            Bytes input, Bytes answer, boolean small, boolean anyLanguage, boolean disputed, boolean explainable)
            implements Content {}

    /** A package's own validator judges it. That may accept many answers, so the referee has no say. */
    public record Validated(Bytes input, Bytes answer, OutputValidator validator) implements Content {}

    /** No program can be judged on it. */
    public record Unusable(Judgement judgement) implements Content {}

    /** A case of our own making. Without a {@code language}, a program may answer in any. */
    public static PreparedTestCase of(GameRecord game, Checker checker, @Nullable Language language) {
        Language wording = Objects.requireNonNullElse(language, Language.EN);
        Content content = new Usable(
                Bytes.of(game.text().getBytes(UTF_8)),
                Bytes.of(game.answer(wording).getBytes(UTF_8)),
                game.isSmall(),
                language == null,
                false,
                true);
        return new PreparedTestCase(new GeneratedCase(game), null, game.format(), wording, checker, List.of(), content);
    }

    /** The game of a case that is usable, and is Battleship. */
    public GameRecord game() throws IOException {
        return input instanceof GeneratedCase generated
                ? generated.game()
                : GameRecord.of(
                        Objects.requireNonNull(format),
                        new String(((Usable) content).input().readAll(), UTF_8));
    }
}
