package battleship.engine;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.Map;

/** The actor system's configuration: {@code engine.conf}, with its blocking pool sized for this run. */
final class Settings {

    static final String BLOCKING_POOL = "battleship.blocking";

    private Settings() {}

    static int threadsFor(int jobs) {
        return Math.min(jobs, Runtime.getRuntime().availableProcessors());
    }

    /** The dispatcher's turn comes once in a round of all games, so it must empty its mailbox then. */
    static Config forLoad() {
        return ConfigFactory.parseMap(Map.of("akka.actor.default-dispatcher.throughput", Integer.MAX_VALUE))
                .withFallback(forJobs(1));
    }

    static Config forJobs(int jobs) {

        return ConfigFactory.parseMap(Map.of("battleship.jobs", jobs))
                .withFallback(ConfigFactory.parseResources(Settings.class, "engine.conf"))
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }
}
