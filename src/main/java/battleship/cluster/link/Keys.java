package battleship.cluster.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.error.UserException;
import battleship.io.file.TempFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** One private key and its self-signed certificate. Every machine shows it, and trusts nothing else. */
public record Keys(Path file, SSLContext context) {

    /** The format demands one. What protects the key is the file's permissions. */
    static final String PASSWORD = "battleship";

    static final String PROTOCOL = "TLSv1.3";

    private static final String KEYTOOL_FLAGS =
            "-genkeypair -keyalg EC -groupname secp256r1 -dname CN=battleship -startdate -1d -validity 3650 -storetype PKCS12";
    private static final String FILE_NAME = "cluster.p12";

    /** Makes new keys in the folder, and returns their file. The JDK has no way to make a certificate but its keytool. */
    public static Path make(Path folder) throws IOException {
        Path file = folder.resolve(FILE_NAME);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserException(file + ": there are keys here already; to make new ones, delete this file first");
        }
        Path made = TempFiles.folder().resolve(FILE_NAME);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(List.of(KEYTOOL_FLAGS.split(" ")));
        command.addAll(List.of("-storepass", PASSWORD, "-keystore", made.toString()));
        Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
        String complaint = new String(keytool.getInputStream().readAllBytes(), UTF_8);
        if (keytool.onExit().join().exitValue() != 0) {
            TempFiles.requireRoom(TempFiles.NEARLY_NO_ROOM);
            throw new IOException("keytool failed: " + complaint.strip());
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        Objects.requireNonNull(folder.toAbsolutePath().getParent()));
                Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            }
            // A temporary file is its owner's alone from the start.
            Path draft = TempFiles.track(Files.createTempFile(folder, ".battleship-", ".tmp"));
            return Files.move(Files.write(draft, Files.readAllBytes(made)), file);
        } catch (IOException e) {
            throw UserException.cannotWrite(file, e);
        }
    }

    public static Keys in(Path folder) throws UserException {
        Path file = folder.resolve(FILE_NAME);
        if (Files.notExists(file) || Files.isRegularFile(folder)) {
            throw new UserException(folder
                    + ": holds no keys; make them once with 'battleship keys DIR', and copy DIR to each machine");
        }
        byte[] content;
        Set<PosixFilePermission> permissions;
        try {
            content = Files.readAllBytes(file);
            permissions = Files.getPosixFilePermissions(file);
        } catch (IOException e) {
            throw UserException.cannotRead(file, e);
        }
        if (!permissions.stream().allMatch(permission -> permission.name().startsWith("OWNER"))) {
            throw new UserException(file + ": other users have access to it; run chmod 600 on it");
        }
        try {
            return new Keys(file.toAbsolutePath(), contextOf(content));
        } catch (IOException | GeneralSecurityException e) {
            throw new UserException(file + ": is damaged, or was not made by 'battleship keys'");
        }
    }

    private static SSLContext contextOf(byte[] content) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(new ByteArrayInputStream(content), PASSWORD.toCharArray());
        KeyManagerFactory shown = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        shown.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(store);
        SSLContext context = SSLContext.getInstance(PROTOCOL);
        context.init(shown.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }
}
