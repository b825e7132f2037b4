package battleship.load;

import java.util.concurrent.locks.LockSupport;

/**
 * Fires shots on a fixed schedule. A shot that finds no game free goes late but keeps the time it was due, so a stall
 * shows in the latency of every shot that it held up.
 */
final class Pacer {

    private final Lobby lobby;
    private final double nanosApart;
    private final long start = System.nanoTime();
    private final Thread thread = new Thread(this::pace, "pacer");

    Pacer(Lobby lobby, double rate) {
        this.lobby = lobby;
        this.nanosApart = 1e9 / rate;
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

    private void pace() {
        try {
            for (long shot = 0; ; shot++) {
                long due = start + (long) (shot * nanosApart);
                while (due - System.nanoTime() > 0 && !thread.isInterrupted()) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                lobby.fireOne(due);
            }
        } catch (InterruptedException closed) {
            // The test is over.
        }
    }
}
