package battleship.grade.validator;

import battleship.io.error.UserException;
import battleship.io.text.Bytes;
import battleship.program.process.ProcessSpec;
import battleship.suite.checker.Mismatch;
import battleship.suite.checker.OutputValidator;
import battleship.suite.checker.Ruling;
import battleship.suite.checker.ValidatorException;
import battleship.suite.problem.model.ValidatorSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A Kattis package's validators. Each reads the output on stdin, and must exit with 42 for it to be accepted. */
record KattisOutputValidator(
        ValidatorRunner runner, ValidatorSource source, List<ProcessSpec> programs, List<String> arguments)
        implements OutputValidator {
    static final int ACCEPTS = 42;
    private static final int REJECTS = 43;

    @Override
    public Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException, ValidatorException {
        try (ValidatorRunner.CaseFiles files = runner.newCase()) {
            List<String> words = argumentsFor(input, answer, files);
            for (ProcessSpec program : programs) {
                Ruling ruling = rulingOn(runner.run(program, words, files, Bytes.of(output), source), files);
                if (ruling.fault() != null) {
                    return ruling;
                }
            }
            return Ruling.ACCEPTED;
        }
    }

    /** Stores the case among the {@code files}. */
    List<String> argumentsFor(Bytes input, Bytes answer, ValidatorRunner.CaseFiles files) throws IOException {
        List<String> words = new ArrayList<>(
                List.of(files.store("case.in", input), files.store("case.ans", answer), runner.feedbackPath(files)));
        words.addAll(arguments);
        return words;
    }

    Ruling rulingOn(ValidatorRunner.Exit exit, ValidatorRunner.CaseFiles files) throws IOException, ValidatorException {
        String forStudent = files.feedbackIn("teammessage.txt");
        String forTeacher = files.feedbackIn("judgemessage.txt");
        if (exit.code() == REJECTS) {
            return exit.rejecting(
                    new Ruling(Mismatch.Kind.WRONG, "the output validator rejects the output", forStudent, forTeacher),
                    source);
        }
        if (exit.code() != ACCEPTS) {
            throw ValidatorRunner.failure(
                    source,
                    exit.inWords() + ", where 42 accepts and 43 rejects",
                    ((forStudent + "\n" + forTeacher).strip() + "\n" + exit.errors()).strip());
        }
        refuseScore(files);
        return Ruling.ACCEPTED;
    }

    /** Nothing in a package tells beforehand that its validator gives points. */
    private void refuseScore(ValidatorRunner.CaseFiles files) throws IOException {
        for (String name : List.of("score.txt", "score_multiplier.txt")) {
            if (source.givesPoints() && !files.feedbackIn(name).isEmpty()) {
                throw new UserException(
                        source.location() + ": it writes " + name
                                + ", and points that a validator gives are not supported; --compare RULE judges plainly, without it");
            }
        }
    }
}
