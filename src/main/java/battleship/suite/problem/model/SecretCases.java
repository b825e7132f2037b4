package battleship.suite.problem.model;

import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which cases students may not see, where no setting says so. */
public final class SecretCases {
    private static final Pattern PUBLIC_AT_JUTGE = Pattern.compile("sample|^(?:public|hint|distilled)");

    private SecretCases() {}

    /**
     * Goes by where the case lies, however its path was typed and wherever its links lead. Outside the judges' layouts, any
     * folder named {@code secret} will do.
     */
    public static boolean isSecret(InputFile input, TestSuite suite) {
        List<Path> places = new ArrayList<>(input.folder().absoluteForms());
        realPathOf(new File(input.folder().path().toAbsolutePath().toFile(), input.fileName()))
                .map(Path::getParent)
                .ifPresent(places::add);
        if (suite.kind() == TestSuite.Kind.ARCHIVE) {
            realPathOf(suite.named().toFile())
                    .ifPresent(
                            archive -> places.add(archive.resolve(input.folder().relative())));
        }
        List<Path> marked = places.stream()
                .flatMap(place -> nearestMarkedFolder(place).stream())
                .toList();
        return marked.isEmpty()
                ? input.isJutges() && isSecretAtJutge(input)
                : marked.stream().anyMatch(SecretCases::isNamedSecret);
    }

    private static Optional<Path> nearestMarkedFolder(Path place) {
        return Stream.iterate(place, Objects::nonNull, Path::getParent)
                .filter(folder -> isNamedSecret(folder) || folder.endsWith("data/sample"))
                .findFirst();
    }

    private static boolean isNamedSecret(Path folder) {
        return "secret".equalsIgnoreCase(String.valueOf(folder.getFileName()));
    }

    private static Optional<Path> realPathOf(File file) {
        try {
            return Optional.of(file.toPath().toRealPath());
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    public static boolean isSecretAtJutge(InputFile input) {
        return !PUBLIC_AT_JUTGE.matcher(input.fileName()).find();
    }
}
