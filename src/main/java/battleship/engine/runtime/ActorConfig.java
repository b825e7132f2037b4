package battleship.engine.runtime;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigParseOptions;
import org.slf4j.LoggerFactory;

/** The configuration of the actors that play. */
public final class ActorConfig {
    private ActorConfig() {}

    public static int threadsFor(int jobs) {
        return Math.min(jobs, Runtime.getRuntime().availableProcessors());
    }

    public static Config forGames() {
        return resource("engine/engine.conf")
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }

    /** One of the jar's own files of settings. The library would take a missing one for empty. */
    public static Config resource(String name) {
        return ConfigFactory.parseResources(
                "battleship/" + name, ConfigParseOptions.defaults().setAllowMissing(false));
    }

    /** Akka's own log is off unless ours is on, since its logger takes time to start. */
    static Config withLogging(Config config) {
        return LoggerFactory.getLogger(ActorConfig.class).isInfoEnabled()
                ? config.getConfig("battleship.debug").withFallback(config)
                : config;
    }
}
