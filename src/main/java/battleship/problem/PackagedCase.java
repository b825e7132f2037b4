package battleship.problem;

import battleship.testcase.FileNames;
import battleship.testcase.InputFile;
import java.util.Optional;

/** A case, and the folder in which its package has it. */
record PackagedCase(InputFile input, PackagePath folder) {
    String stem() {
        return FileNames.stem(input.fileName());
    }

    /** The file or folder that goes with it and has this extension. */
    Optional<PackagePath> companion(String extension) {
        return folder.has(stem() + extension) ? Optional.of(folder.resolve(stem() + extension)) : Optional.empty();
    }

    boolean isIn(PackagePath group) {
        return folder.path().startsWith(group.path());
    }
}
