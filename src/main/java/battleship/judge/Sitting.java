package battleship.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.diagnosis.MistakeDiagnoser;
import battleship.engine.Engine;
import battleship.engine.Sink;
import battleship.engine.Task;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.io.Messages;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.submission.Program;
import battleship.testcase.CaseSource;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One program taking the exam. */
record Sitting(Program program, Limits limits, SpoolFile store, SkipPolicy cutoff, MistakeDiagnoser suspects) {

    /** The language is the one that the program chose, if it could. */
    private record Marked(
            Judgement judgement, Duration time, MistakeDiagnoser.Evidence evidence, Optional<Language> language) {

        static Marked unrun(Judgement judgement) {
            return new Marked(judgement, Duration.ZERO, new MistakeDiagnoser.Evidence(), Optional.empty());
        }
    }

    Task<?> task(PreparedTestCase question, Sink<Result> results) {
        return new Task<Marked>(
                () -> attempt(question),
                fault -> Marked.unrun(new Judgement(Verdict.JE, Messages.fault(fault))),
                marked -> {
                    if (cutoff.reached() == null) {
                        suspects.record(marked.evidence());
                    }
                    results.write(cutoff.pass(result(question, marked)));
                });
    }

    /** Follows up a suspicion, under the rule of the cases that raised it. */
    Optional<Mistake> diagnose(List<PreparedTestCase> questions, Engine engine) {
        Optional<Format> format = suspects.suspectedFormat();
        if (program instanceof Program.Ready ready && format.isPresent()) {
            for (PreparedTestCase question : questions) {
                if (format.get().equals(question.format())) {
                    try {
                        return new Quarry(ready.performer(), limits, question.rule(), null, engine, suspects)
                                .diagnose();
                    } catch (IOException e) {
                        // The verdicts are in, and are not to be lost for want of a hint.
                        return Optional.empty();
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Marked attempt(PreparedTestCase question) {
        if (question.paper() instanceof PreparedTestCase.Flawed flawed) {
            return Marked.unrun(flawed.judgement());
        }
        if (program instanceof Program.Rejected rejected) {
            return Marked.unrun(new Judgement(Verdict.CE, rejected.reason(), rejected.compilerOutput()));
        }
        if (program instanceof Program.Lost lost) {
            return Marked.unrun(new Judgement(Verdict.JE, lost.reason()));
        }
        Judgement skipped = cutoff.reached();
        try {
            return skipped != null
                    ? Marked.unrun(skipped)
                    : run((Program.Ready) program, question, (PreparedTestCase.Sound) question.paper());
        } catch (NoWorkerException e) {
            return Marked.unrun(new Judgement(Verdict.UNJUDGED, String.valueOf(e.getMessage())));
        } catch (IOException e) {
            return Marked.unrun(new Judgement(Verdict.JE, "could not be run: " + Messages.reason(e)));
        }
    }

    private Marked run(Program.Ready ready, PreparedTestCase question, PreparedTestCase.Sound paper)
            throws IOException {
        byte[] input = store.get(paper.input());
        RunResult run = ready.performer().run(input, () -> cutoff.reached() == null);
        if (!run.succeeded()) {
            return new Marked(
                    FailedRuns.of(run, limits), run.time(), new MistakeDiagnoser.Evidence(), Optional.empty());
        }
        Format format = paper.explainable() ? question.format() : null;
        Optional<Language> chosen = format == null || paper.translations().isEmpty()
                ? Optional.empty()
                : OutputJudge.languageOf(format, run.output());
        SpoolFile.Entry answer = chosen.map(paper.translations()::get).orElse(paper.answer());
        Judgement judgement;
        // The teacher's own file is replayed, so that the line number is the one that an editor shows.
        try (CaseSource source = CaseSource.stored(question.input())) {
            OutputJudge.Reopening game =
                    () -> format == null ? Optional.empty() : Optional.of(source.read(List.of(format)));
            judgement = OutputJudge.mark(question.rule(), store.get(answer), run.output(), game);
        }
        MistakeDiagnoser.Evidence evidence = format == null || !suspects.couldLearnFrom(format, judgement.passed())
                ? new MistakeDiagnoser.Evidence()
                : suspects.examine(
                        GameRecord.of(format, new String(input, UTF_8)),
                        question.rule(),
                        run.output(),
                        judgement.passed());
        return new Marked(judgement, run.time(), evidence, chosen);
    }

    private Result result(PreparedTestCase question, Marked marked) {
        boolean disputed = question.paper() instanceof PreparedTestCase.Sound paper && paper.answerDisputed();
        Result.Attempt attempt =
                new Result.Attempt(program.name(), question.rule().kind(), marked.time(), disputed);
        Language language = marked.language()
                .orElse(question.paper() instanceof PreparedTestCase.Sound paper ? paper.language() : Language.EN);
        return new Result(
                question.input(),
                question.key(),
                question.format(),
                language,
                marked.judgement(),
                question.warnings(),
                attempt);
    }
}
