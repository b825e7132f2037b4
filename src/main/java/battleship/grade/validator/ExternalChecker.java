package battleship.grade.validator;

import battleship.io.message.Escaper;
import battleship.io.text.Bytes;
import battleship.program.process.ProcessSpec;
import battleship.suite.checker.Mismatch;
import battleship.suite.checker.OutputValidator;
import battleship.suite.checker.Ruling;
import battleship.suite.checker.ValidatorException;
import battleship.suite.problem.model.ValidatorSource;
import java.io.IOException;
import java.util.List;

/** A Jutge.org problem's own checker. It gets the input, the output and the answer as files, and prints the verdict. */
record ExternalChecker(ValidatorRunner runner, ValidatorSource source, ProcessSpec program) implements OutputValidator {
    @Override
    public Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException, ValidatorException {
        try (ValidatorRunner.CaseFiles files = runner.newCase()) {
            List<String> arguments = List.of(
                    files.store("case.inp", input),
                    files.store("case.out", Bytes.of(output)),
                    files.store("case.cor", answer));
            ValidatorRunner.Exit exit = runner.run(program, arguments, files, Bytes.NONE, source);
            String message = "the problem's checker says " + exit.printed();
            return switch (exit.printed()) {
                case "AC" -> Ruling.ACCEPTED;
                case "WA" -> exit.rejecting(new Ruling(Mismatch.Kind.WRONG, message), source);
                case "PE" -> exit.rejecting(new Ruling(Mismatch.Kind.PRESENTATION, message), source);
                case "IC" -> exit.rejecting(new Ruling(Mismatch.Kind.INVALID_CHARACTER, message), source);
                default ->
                    throw ValidatorRunner.failure(
                            source,
                            "printed " + Escaper.quoted(exit.printed()) + " for AC, WA, PE or IC, and "
                                    + exit.inWords(),
                            exit.errors());
            };
        }
    }
}
