package battleship.engine.runtime;

import battleship.io.error.DebugLog;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigParseOptions;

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
        return DebugLog.isOn() ? config.getConfig("battleship.debug").withFallback(config) : config;
    }
}
