package battleship.io.console;

import java.text.DecimalFormat;
import java.time.Duration;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar with the rate and the time left. It shows only on a terminal, and only once a run proves long. */
public final class Progress implements AutoCloseable {

    /** The total of work whose end is not known. */
    public static final long ENDLESS = -1;

    private static final Duration LONGEST_WAIT = Duration.ofMillis(700);
    private static final int WIDTH = 70;

    private final Console console;
    private final long start = System.nanoTime();
    private final @Nullable ProgressBar bar;
    private boolean closed;
    private volatile @Nullable Supplier<String> placeholder;

    public Progress(Console console, String task, long total) {
        this.console = console;
        this.bar = console.hasStatusLine()
                ? ProgressBar.builder()
                        .setTaskName(task)
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .continuousUpdate()
                        .showSpeed(new DecimalFormat("#"))
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                        .build()
                : null;
    }

    /** Shows this text in place of the bar, while the work is being prepared. */
    public void untilFirstStep(@Nullable Supplier<String> text) {
        placeholder = text;
    }

    public void step() {
        step(1);
    }

    public void step(int steps) {
        placeholder = null;
        if (bar != null) {
            bar.stepBy(steps);
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        if (bar != null) {
            bar.close();
            console.clearStatus();
        }
    }

    private synchronized void draw(String rendered) {
        if (!closed && System.nanoTime() - start > LONGEST_WAIT.toNanos()) {
            Supplier<String> text = placeholder;
            console.showStatus(text == null ? rendered : text.get());
        }
    }
}
