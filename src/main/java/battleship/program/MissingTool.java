package battleship.program;

import java.io.IOException;

/** A compiler or interpreter that this machine lacks, which no student is to blame for. */
final class MissingTool extends IOException {

    MissingTool(String tool, String debianPackage) {
        super("needs " + tool + ", which is not installed; on Debian or Ubuntu: apt install " + debianPackage);
    }
}
