package battleship.cases;

import java.io.File;
import java.nio.file.Path;

/**
 * A folder that holds cases or expected files. Both prefixes are empty or end in a slash.
 *
 * @param relative the way to it from the path that the user named
 * @param shown the way to it in messages, which for an unpacked zip goes through the zip
 */
public record Folder(Path path, String relative, String shown) {

    Folder child(Path child, String name) {
        return new Folder(child, relative + name + "/", shown + name + "/");
    }

    File file(String name) {
        return new File(path.toString().isEmpty() ? null : path.toString(), name);
    }

    static String asPrefix(Path path) {
        String text = path.toString();
        return text.isEmpty() || text.endsWith("/") ? text : text + "/";
    }
}
