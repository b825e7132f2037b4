package battleship.program.sandbox.box;

import battleship.io.file.TempFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs programs as another user, which only root can do. That is no sandbox, but it keeps them from the files that are closed to
 * that user.
 */
public record OtherUser(UserPrincipal user, Path setpriv) {
    private static final String NO_GROUP = "65534";

    /** The words that make the command after them run as this user. */
    List<String> prefix() {
        return List.of(
                setpriv.toString(),
                "--reuid",
                user.getName(),
                "--regid",
                NO_GROUP,
                "--clear-groups",
                "--no-new-privs",
                "--");
    }

    /** Hands over those of these folders that are temporary ones of ours, and opens the way to them. */
    void admitTo(Stream<Path> folders) throws IOException {
        Set<Path> temporary = TempFiles.all();
        for (Path folder : folders.toList()) {
            Optional<Path> top = temporary.stream().filter(folder::startsWith).findFirst();
            if (top.isEmpty()) {
                continue;
            }
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.toList()) {
                    Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                            .setOwner(user);
                }
            }
            for (Path above = folder.getParent();
                    above != null && above.startsWith(top.get());
                    above = above.getParent()) {
                Files.setPosixFilePermissions(above, PosixFilePermissions.fromString("rwx--x--x"));
            }
        }
    }
}
