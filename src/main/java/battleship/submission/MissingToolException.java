package battleship.submission;

import java.io.IOException;

/** A compiler or interpreter that this machine lacks, which no student is to blame for. */
public final class MissingToolException extends IOException {

    MissingToolException(String tool, String debianPackage) {
        super("needs " + tool + ", which is not installed; on Debian or Ubuntu: apt install " + debianPackage);
    }
}
