package battleship.engine.runtime;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import org.slf4j.LoggerFactory;

/** The configuration of the actors that play. */
public final class ActorConfig {
    private ActorConfig() {}

    public static int threadsFor(int jobs) {
        return Math.min(jobs, Runtime.getRuntime().availableProcessors());
    }

    public static Config forGames() {
        return ConfigFactory.parseResources(ActorConfig.class, "engine.conf")
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }

    /** Akka's own log is off unless ours is on, since its logger takes time to start. */
    static Config withLogging(Config config) {
        return LoggerFactory.getLogger(ActorConfig.class).isInfoEnabled()
                ? config.getConfig("battleship.debug").withFallback(config)
                : config;
    }
}
