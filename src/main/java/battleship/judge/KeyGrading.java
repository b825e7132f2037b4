package battleship.judge;

import battleship.engine.Engine;
import battleship.engine.Job;
import battleship.engine.Sink;
import battleship.engine.Task;
import battleship.format.Language;
import battleship.testcase.AnswerFinder;
import battleship.testcase.TestCase;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grades expected files against the referee.
 *
 * @param language the wording to demand, or null to go by each file's own
 */
public record KeyGrading(AnswerFinder answers, @Nullable Language language, boolean failFast) {

    public void grade(List<TestCase> cases, Engine engine, Sink<Result> results) throws IOException {
        SkipPolicy cutoff = new SkipPolicy(failFast);
        Sink<Result> ordered = result -> results.write(cutoff.pass(result));
        engine.run(cases.stream()
                .map(input -> job(input, cutoff.reached(), ordered))
                .iterator());
    }

    private Job job(TestCase input, @Nullable Judgement skipped, Sink<Result> results) {
        if (skipped == null) {
            return new KeyCheck(input, answers, language, results);
        }
        Result unread = new Result(input, null, null, Language.EN, skipped, List.of(), null);
        return new Task<>(() -> unread, fault -> unread, results);
    }
}
