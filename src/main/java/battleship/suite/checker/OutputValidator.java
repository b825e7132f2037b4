package battleship.suite.checker;

import battleship.io.text.Bytes;
import java.io.IOException;

/** Judges an output as a whole, where it need not follow the answer line by line. Safe for several threads. */
public interface OutputValidator {
    Ruling judge(Bytes input, Bytes answer, byte[] output) throws IOException, ValidatorException;
}
