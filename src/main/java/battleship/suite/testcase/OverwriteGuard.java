package battleship.suite.testcase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps what is written from replacing what is read, under whatever name or link. */
public final class OverwriteGuard {

    /** The inputs whose real names need not look like an input's: those that the user named, and links. */
    private final Set<Object> identities = new HashSet<>();

    public OverwriteGuard(List<TestSuite> suites) {
        for (TestSuite suite : suites) {
            if (suite.kind() != TestSuite.Kind.FOLDER) {
                identities.add(identity(suite.named()));
                continue;
            }
            for (InputFile input : suite.cases()) {
                if (isLink(input)) {
                    identities.add(identity(input.path()));
                }
            }
        }
    }

    /** Whether an output, which is named {@code *.out}, would replace an input. */
    public boolean include(Path output) {
        return !identities.isEmpty() && identities.contains(identity(output));
    }

    private static boolean isLink(InputFile input) {
        try {
            return Files.isSymbolicLink(input.path());
        } catch (InvalidPathException unreadableAnyway) {
            return false;
        }
    }

    private static Object identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return key != null ? key : file.toRealPath();
        } catch (IOException missing) {
            return file.toAbsolutePath();
        }
    }
}
