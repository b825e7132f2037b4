package battleship.engine;

import akka.actor.LightArrayRevolverScheduler;
import akka.dispatch.DispatcherPrerequisites;
import akka.dispatch.ExecutorServiceConfigurator;
import akka.dispatch.ExecutorServiceFactory;
import akka.event.LoggingAdapter;
import com.typesafe.config.Config;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** The threads that Akka starts by itself, as {@link FatalErrors} makes them. The configuration names these classes. */
public final class AkkaThreads {
    private AkkaThreads() {}

    /** The thread behind every timer. */
    public static final class Timer extends LightArrayRevolverScheduler {
        public Timer(Config config, LoggingAdapter log, ThreadFactory unused) {
            super(config, log, FatalErrors.threads("timer"));
        }
    }

    /** The collector's thread, on which a write may block without holding up a game. */
    public static final class Writing extends ExecutorServiceConfigurator {
        public Writing(Config config, DispatcherPrerequisites prerequisites) {
            super(config, prerequisites);
        }

        @Override
        public ExecutorServiceFactory createExecutorServiceFactory(String id, ThreadFactory unused) {
            return () -> Executors.newSingleThreadExecutor(FatalErrors.threads("collector"));
        }
    }
}
