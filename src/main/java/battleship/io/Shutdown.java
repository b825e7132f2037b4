package battleship.io;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the process does as it ends, by Ctrl-C too. */
public final class Shutdown {
    private static final List<Runnable> ACTIONS = new CopyOnWriteArrayList<>();
    private static boolean installed;
    private static volatile boolean begun;

    private Shutdown() {}

    /** Sees that the hook is there, once. */
    static synchronized void install() {
        if (!installed) {
            installed = true;
            Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::run, "shutdown"));
        }
    }

    /** Adds an action. The last one added runs first, and the temporary files are removed after all of them. */
    public static void onExit(Runnable action) {
        install();
        ACTIONS.add(0, action);
    }

    public static boolean hasBegun() {
        return begun;
    }

    private static void run() {
        begun = true;
        ACTIONS.forEach(Runnable::run);
        TempFiles.removeAll();
    }
}
