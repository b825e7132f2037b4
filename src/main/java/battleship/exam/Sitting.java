package battleship.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.author.Suspects;
import battleship.contain.Execution;
import battleship.contain.Limits;
import battleship.engine.Engine;
import battleship.engine.Sink;
import battleship.engine.Source;
import battleship.engine.Task;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.Play;
import battleship.judge.Cutoff;
import battleship.judge.Result;
import battleship.judge.Ruling;
import battleship.judge.Verdict;
import battleship.program.Program;
import battleship.text.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One program taking the exam. */
record Sitting(Program program, Limits limits, Store store, Cutoff cutoff, Suspects suspects) {

    /** The language is the one that the program chose, if it could. */
    private record Marked(Ruling ruling, Duration time, Suspects.Evidence evidence, Optional<Language> language) {

        static Marked unrun(Ruling ruling) {
            return new Marked(ruling, Duration.ZERO, new Suspects.Evidence(), Optional.empty());
        }
    }

    Task<?> task(Question question, Sink<Result> results) {
        return new Task<Marked>(
                () -> attempt(question), fault -> Marked.unrun(new Ruling(Verdict.JE, Words.fault(fault))), marked -> {
                    if (cutoff.reached() == null) {
                        suspects.weigh(marked.evidence());
                    }
                    results.write(cutoff.pass(result(question, marked)));
                });
    }

    /** Follows up a suspicion, under the rule of the cases that raised it. */
    Optional<Mistake> diagnose(List<Question> questions, Engine engine) {
        Optional<Format> format = suspects.lead();
        if (program instanceof Program.Ready ready && format.isPresent()) {
            for (Question question : questions) {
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

    private Marked attempt(Question question) {
        if (question.paper() instanceof Question.Flawed flawed) {
            return Marked.unrun(flawed.ruling());
        }
        if (program instanceof Program.Rejected rejected) {
            return Marked.unrun(new Ruling(Verdict.CE, rejected.reason(), rejected.compilerOutput()));
        }
        if (program instanceof Program.Lost lost) {
            return Marked.unrun(new Ruling(Verdict.JE, lost.reason()));
        }
        Ruling skipped = cutoff.reached();
        try {
            return skipped != null
                    ? Marked.unrun(skipped)
                    : run((Program.Ready) program, question, (Question.Sound) question.paper());
        } catch (Deserted e) {
            return Marked.unrun(new Ruling(Verdict.UNJUDGED, String.valueOf(e.getMessage())));
        } catch (IOException e) {
            return Marked.unrun(new Ruling(Verdict.JE, "could not be run: " + Words.reason(e)));
        }
    }

    private Marked run(Program.Ready ready, Question question, Question.Sound paper) throws IOException {
        byte[] input = store.get(paper.input());
        Execution run = ready.performer().run(input, () -> cutoff.reached() == null);
        if (!run.succeeded()) {
            return new Marked(Failures.of(run, limits), run.time(), new Suspects.Evidence(), Optional.empty());
        }
        Format format = paper.explainable() ? question.format() : null;
        Optional<Language> chosen = format == null || paper.translations().isEmpty()
                ? Optional.empty()
                : Marker.languageOf(format, run.output());
        Store.Entry answer = chosen.map(paper.translations()::get).orElse(paper.answer());
        Ruling ruling;
        // The teacher's own file is replayed, so that the line number is the one that an editor shows.
        try (Source source = Source.stored(question.input())) {
            Marker.Reopening game = () -> format == null ? Optional.empty() : Optional.of(source.read(List.of(format)));
            ruling = Marker.mark(question.rule(), store.get(answer), run.output(), game);
        }
        Suspects.Evidence evidence = format == null || !suspects.couldLearnFrom(format, ruling.passed())
                ? new Suspects.Evidence()
                : suspects.examine(
                        Play.of(format, new String(input, UTF_8)), question.rule(), run.output(), ruling.passed());
        return new Marked(ruling, run.time(), evidence, chosen);
    }

    private Result result(Question question, Marked marked) {
        boolean disputed = question.paper() instanceof Question.Sound paper && paper.keyDisputed();
        Result.Attempt attempt =
                new Result.Attempt(program.name(), question.rule().kind(), marked.time(), disputed);
        Language language = marked.language()
                .orElse(question.paper() instanceof Question.Sound paper ? paper.language() : Language.EN);
        return new Result(
                question.input(),
                question.key(),
                question.format(),
                language,
                marked.ruling(),
                question.warnings(),
                attempt);
    }
}
