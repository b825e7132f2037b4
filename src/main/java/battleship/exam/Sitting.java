package battleship.exam;

import battleship.contain.Execution;
import battleship.contain.Lanes;
import battleship.engine.Sink;
import battleship.engine.Task;
import battleship.judge.Cutoff;
import battleship.judge.Result;
import battleship.judge.Ruling;
import battleship.judge.Verdict;
import battleship.program.Program;
import battleship.text.Words;
import java.io.IOException;
import java.time.Duration;

/** One program taking the exam. */
record Sitting(Program program, Lanes lanes, Store store, Cutoff cutoff) {

    Task<Result> task(Question question, Sink<Result> results) {
        return new Task<>(
                () -> attempt(question),
                fault -> unrun(question, new Ruling(Verdict.JE, Words.fault(fault))),
                result -> results.write(cutoff.pass(result)));
    }

    private Result attempt(Question question) {
        if (question.paper() instanceof Question.Flawed flawed) {
            return unrun(question, flawed.ruling());
        }
        if (program instanceof Program.Rejected rejected) {
            return unrun(question, new Ruling(Verdict.CE, rejected.reason(), rejected.compilerOutput()));
        }
        if (program instanceof Program.Lost lost) {
            return unrun(question, new Ruling(Verdict.JE, lost.reason()));
        }
        Ruling skipped = cutoff.reached();
        try {
            return skipped != null
                    ? unrun(question, skipped)
                    : run((Program.Ready) program, question, (Question.Sound) question.paper());
        } catch (IOException e) {
            return unrun(question, new Ruling(Verdict.JE, "could not be run: " + Words.reason(e)));
        }
    }

    private Result run(Program.Ready ready, Question question, Question.Sound paper) throws IOException {
        Execution run = lanes.run(ready.launch(), store.get(paper.input()), () -> cutoff.reached() == null);
        Ruling ruling = run.succeeded()
                ? new Marker(store).mark(question, paper, run.output())
                : Failures.of(run, lanes.limits());
        return result(question, ruling, run.time());
    }

    private Result unrun(Question question, Ruling ruling) {
        return result(question, ruling, Duration.ZERO);
    }

    private Result result(Question question, Ruling ruling, Duration time) {
        boolean disputed = question.paper() instanceof Question.Sound paper && paper.keyDisputed();
        Result.Attempt attempt =
                new Result.Attempt(program.name(), question.rule().kind(), time, disputed);
        return new Result(question.input(), question.key(), question.format(), ruling, question.warnings(), attempt);
    }
}
