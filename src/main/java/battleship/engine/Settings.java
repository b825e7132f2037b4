package battleship.engine;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.Map;

/** The actor system's configuration: {@code engine.conf}, with its pools sized for this run. */
final class Settings {

    static final String BLOCKING_POOL = "battleship.blocking";
    static final String COLLECTOR_THREAD = "battleship.collector";

    private Settings() {}

    static Config forJobs(int jobs) {
        int actorThreads = Math.min(jobs, Runtime.getRuntime().availableProcessors());
        return ConfigFactory.parseMap(Map.of("battleship.jobs", jobs, "battleship.actor-threads", actorThreads))
                .withFallback(ConfigFactory.parseResources(Settings.class, "engine.conf"))
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }
}
