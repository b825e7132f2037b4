package battleship.io.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class ProgressTest {

    @Test
    void aLongRunShowsItsCountTimeAndRateAndThenErasesThem() throws InterruptedException {
        CountDownLatch drawn = new CountDownLatch(1);
        ByteArrayOutputStream stderr = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                drawn.countDown();
            }
        };

        try (Progress progress =
                new Progress(new Console(OutputStream.nullOutputStream(), stderr, false, true), "Grading", 4)) {
            progress.step();
            drawn.await();
        }

        assertThat(stderr.toString(UTF_8))
                .containsPattern("Grading.*1/4 \\(0:00:\\d\\d / .*/s")
                .endsWith("\r\u001B[K");
    }
}
