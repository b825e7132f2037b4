package battleship.program.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A digest of everything that a result depends on, added a part at a time. */
public final class CacheKey {
    private final MessageDigest digest = sha256();

    public CacheKey text(Object part) {
        byte[] bytes = part.toString().getBytes(UTF_8);
        digest.update(ByteBuffer.allocate(Long.BYTES).putLong(bytes.length).array());
        digest.update(bytes);
        return this;
    }

    public CacheKey bytes(Bytes part) throws IOException {
        text(part.size());
        part.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return this;
    }

    public CacheKey content(Path file) throws IOException {
        text(Files.size(file));
        Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return this;
    }

    /** An installed file, which is too large to read each time: a new version has another size or date. */
    public CacheKey installed(Path file) throws IOException {
        return text(file.toRealPath()).text(Files.size(file)).text(Files.getLastModifiedTime(file));
    }

    /** Ends the digest. */
    public String hex() {
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
