package battleship.load;

import battleship.load.measure.LoadMeter;
import java.util.concurrent.locks.LockSupport;

/**
 * Fires shots on a fixed schedule. A shot that finds no game free goes late but keeps the time it was due, so a stall
 * shows in the latency of every shot that it held up.
 */
final class Pacer {

    /** A backlog may be billions of shots, so it is accounted for in this many steps at most. */
    private static final int MOST_STEPS = 10_000;

    private final IdleGames idle;
    private final double nanosApart;
    private final long start;
    private final long end;
    private final Thread thread = new Thread(this::pace, "pacer");
    private long fired;

    /** Starts a schedule between these two values of {@link System#nanoTime}. */
    Pacer(IdleGames idle, double rate, long start, long end) {
        this.idle = idle;
        this.nanosApart = 1e9 / rate;
        this.start = start;
        this.end = end;
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns when no more shots will be fired. */
    void stop() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Gives each shot that was due but never fired the latency that it has so far, or a stall at the end would not show. */
    void accountForBacklog(LoadMeter meter) {
        long now = System.nanoTime();
        long due = (long) Math.ceil(Math.min(now - start, end - start) / nanosApart);
        long step = (due - fired) / MOST_STEPS + 1;
        for (long shot = fired; shot < due; shot += step) {
            meter.overdue(now - dueTime(shot), Math.min(step, due - shot));
        }
    }

    private long dueTime(long shot) {
        return start + (long) (shot * nanosApart);
    }

    private void pace() {
        try {
            for (long due = start; due - end < 0; due = dueTime(++fired)) {
                while (due - System.nanoTime() > 0 && !thread.isInterrupted()) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                idle.fireOne(due);
            }
        } catch (InterruptedException stopped) {
            // The test is over.
        }
    }
}
