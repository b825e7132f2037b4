package battleship.engine;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.Map;

/** The actor system's configuration: {@code engine.conf}, with its blocking pool sized for this run. */
final class Settings {

    static final String BLOCKING_POOL = "battleship.blocking";

    private Settings() {}

    static Config forJobs(int jobs) {

        return ConfigFactory.parseMap(Map.of("battleship.jobs", jobs))
                .withFallback(ConfigFactory.parseResources(Settings.class, "engine.conf"))
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }
}
