package battleship.engine;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.Map;

/** The configuration of the actors that play. */
final class ActorConfig {

    private ActorConfig() {}

    static int threadsFor(int jobs) {
        return Math.min(jobs, Runtime.getRuntime().availableProcessors());
    }

    static Config usual() {
        return ConfigFactory.parseResources(ActorConfig.class, "engine.conf")
                .withFallback(ConfigFactory.defaultReference())
                .resolve();
    }

    /** The dispatcher's turn comes once in a round of all games, so it must empty its mailbox then. */
    static Config forLoad() {
        return ConfigFactory.parseMap(Map.of("akka.actor.default-dispatcher.throughput", Integer.MAX_VALUE))
                .withFallback(usual());
    }
}
