package battleship.grade.validator;

import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.OutputJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.text.Bytes;
import battleship.io.text.PackedRecord;
import battleship.program.cache.CacheKey;
import battleship.program.process.Connection;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.ReadyProgram;
import battleship.suite.checker.Ruling;
import battleship.suite.checker.ValidatorException;
import java.io.IOException;
import java.util.List;

/** One case of an interactive problem, as a run in which the submission talks to the package's validator. */
public final class Interaction implements Exchange {
    /** What is kept of the run. If the validator has failed, the {@code failure} says how and the ruling means nothing. */
    record Account(Ruling ruling, String failure, String log, List<String> dialogue) {}

    private final KattisOutputValidator validator;
    private final String validatorDigest;
    private final Bytes input;
    private final Bytes answer;

    Interaction(KattisOutputValidator validator, String validatorDigest, Bytes input, Bytes answer) {
        this.validator = validator;
        this.validatorDigest = validatorDigest;
        this.input = input;
        this.answer = answer;
    }

    /** The validator's judgement, which counts unless the run has failed, and the dialogue's last lines. */
    public record Judged(Judgement judgement, String dialogue) {}

    public static Judged judge(RunResult run) throws IOException {
        Account account = PackedRecord.read(run.output(), Account.class);
        return new Judged(
                account.failure().isEmpty()
                        ? OutputJudge.ofRuling(account.ruling())
                        : new Judgement(Verdict.JE, account.failure(), account.log()),
                String.join("\n", account.dialogue()));
    }

    @Override
    public RunResult runOn(ReadyProgram program) throws IOException {
        return program.talk(startSubmission -> {
            ValidatorRunner runner = validator.runner();
            try (ValidatorRunner.CaseFiles files = runner.newCase()) {
                ProcessSpec command = ValidatorRunner.command(
                        validator.programs().get(0), validator.argumentsFor(input, answer, files), files);
                Relay.Ending ending = runner.processes()
                        .talk(command, validator.source().limits(), startValidator -> {
                            try (Connection judge = startValidator.get();
                                    Connection submission = startSubmission.get()) {
                                return Relay.between(submission, program.limits(), judge);
                            }
                        });
                return resultOf(ending, files);
            }
        });
    }

    @Override
    public void addTo(CacheKey key) throws IOException {
        key.text(validatorDigest)
                .text(validator.arguments())
                .text(validator.source())
                .bytes(input)
                .bytes(answer);
    }

    @Override
    public boolean hasFailed(RunResult result) throws IOException {
        return !PackedRecord.read(result.output(), Account.class).failure().isEmpty();
    }

    /** As in problemtools, a validator that fails, or rejects before the submission has ended, has the last word. */
    private RunResult resultOf(Relay.Ending ending, ValidatorRunner.CaseFiles files) throws IOException {
        Account account;
        try {
            Ruling ruling = validator.rulingOn(ValidatorRunner.exitOf(ending.validator(), validator.source()), files);
            account = new Account(ruling, "", "", ending.dialogue());
        } catch (ValidatorException e) {
            account = new Account(Ruling.ACCEPTED, e.getMessage(), e.log(), ending.dialogue());
        }
        RunResult run = ending.submission();
        boolean validatorDecides = !account.failure().isEmpty()
                || (ending.validatorFirst() && account.ruling().fault() != null);
        return validatorDecides
                ? new RunResult(RunResult.End.EXITED, 0, PackedRecord.of(account), "", run.usage(), run.denied())
                : run.withOutput(PackedRecord.of(account));
    }
}
