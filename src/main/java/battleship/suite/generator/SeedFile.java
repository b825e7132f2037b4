package battleship.suite.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The seed that was drawn for a folder of generated cases. Whoever knows it can make the cases again, so it has a file of its
 * own, apart from those that students are given.
 */
public record SeedFile(Path folder, SuiteLayout layout) {
    private static final String HIDDEN = ".seed";

    /** Kattis's verifyproblem refuses a package with a hidden file. */
    private static final String IN_PACKAGE = "secret.seed";

    private static final int VERSION = 1;
    private static final Pattern CONTENT = Pattern.compile("\\s*version: " + VERSION + "\\s+seed: (\\d{1,18})\\s*");
    private static final long SEEDS = 1_000_000_000_000_000_000L;

    public Path path() {
        Path inPackage = folder.resolve(IN_PACKAGE);
        return layout == SuiteLayout.KATTIS || Files.exists(inPackage) ? inPackage : folder.resolve(HIDDEN);
    }

    /** The seed that the folder has, or else a new one that nobody can guess. */
    public long readOrDraw() throws UserException {
        Path file = present();
        if (!Files.exists(file)) {
            return new SecureRandom().nextLong(SEEDS);
        }
        try (InputStream in = Files.newInputStream(file)) {
            Matcher content = CONTENT.matcher(Text.decode(in.readNBytes(1000)));
            if (content.matches()) {
                return Long.parseLong(content.group(1));
            }
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
        throw new UserException(
                file + ": does not hold a seed in version " + VERSION + " of its format; give --seed, or remove it");
    }

    /** A hidden file that the seed was read from is renamed, if the layout needs that. */
    public void write(long seed) throws UserException {
        Path file = present();
        if (!Files.exists(file)) {
            AtomicFile.write(path(), ("version: " + VERSION + "\nseed: " + seed + "\n").getBytes(UTF_8));
            return;
        }
        try {
            Files.move(file, path());
        } catch (IOException e) {
            throw UserException.cannotWrite(path(), e);
        }
    }

    private Path present() {
        return Files.exists(path()) ? path() : folder.resolve(HIDDEN);
    }
}
