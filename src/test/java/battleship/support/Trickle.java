package battleship.support;

import java.io.ByteArrayInputStream;
import java.util.Random;

/** Bytes that arrive a few at a time, as on a slow pipe. */
public final class Trickle extends ByteArrayInputStream {

    private final Random random;

    public Trickle(byte[] bytes, Random random) {
        super(bytes);
        this.random = random;
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(length, 1 + random.nextInt(7)));
    }

    @Override
    public synchronized int available() {
        return 0;
    }
}
