package battleship.program.sandbox.bubblewrap;

import battleship.program.sandbox.box.VisibleFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The visible files as bubblewrap's arguments. What is not shown is absent, or else covered. */
final class Mounts {
    private final VisibleFiles files;
    private final List<String> arguments = new ArrayList<>();
    private final List<Path> coveredFolders = new ArrayList<>();

    Mounts(VisibleFiles files) {
        this.files = files;
        files.shown().forEach(this::mount);
        coveredFolders.forEach(folder -> arguments.addAll(List.of("--remount-ro", folder.toString())));
    }

    List<String> arguments() {
        return arguments;
    }

    List<Path> shown() {
        return files.shownPaths();
    }

    List<Path> coveredFolders() {
        return coveredFolders;
    }

    private void mount(Path path, boolean show) {
        if (show == files.isShownThroughParent(path)) {
            return;
        }
        if (show) {
            arguments.addAll(List.of("--ro-bind", path.toString(), path.toString()));
        } else if (Files.isDirectory(path)) {
            arguments.addAll(List.of("--tmpfs", path.toString()));
            coveredFolders.add(path);
        } else {
            arguments.addAll(List.of("--ro-bind", "/dev/null", path.toString()));
        }
    }
}
