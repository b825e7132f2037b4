package battleship.suite.problem.model;

import battleship.io.file.FileNames;
import battleship.suite.testcase.InputFile;
import java.util.Optional;

/** A case, and the folder in which its package has it. */
public record PackagedCase(InputFile input, PackagePath folder) {
    public String stem() {
        return FileNames.stem(input.fileName());
    }

    /** The file or folder that goes with it and has this extension. */
    public Optional<PackagePath> companion(String extension) {
        return folder.has(stem() + extension) ? Optional.of(folder.resolve(stem() + extension)) : Optional.empty();
    }

    public boolean isIn(PackagePath group) {
        return folder.path().startsWith(group.path());
    }
}
