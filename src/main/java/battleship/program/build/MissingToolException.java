package battleship.program.build;

import java.io.IOException;

/** A compiler or interpreter that this machine lacks, which no student is to blame for. */
public final class MissingToolException extends IOException {
    private final boolean endsGrading;

    MissingToolException(String reason, boolean endsGrading) {
        super(reason);
        this.endsGrading = endsGrading;
    }

    static MissingToolException notInstalled(String tool, String debianPackage, boolean endsGrading) {
        String advice = debianPackage.isEmpty() ? "" : "; on Debian or Ubuntu: apt install " + debianPackage;
        return new MissingToolException("needs " + tool + ", which is not installed" + advice, endsGrading);
    }

    /** Whether so many students are likely to need it that nobody should be graded without it. */
    public boolean endsGrading() {
        return endsGrading;
    }
}
