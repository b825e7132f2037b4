package battleship.engine;

import akka.actor.testkit.typed.javadsl.ActorTestKit;
import com.typesafe.config.ConfigFactory;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an actor system with the product's own settings. */
abstract class ActorTest {

    final ActorTestKit kit =
            ActorTestKit.create(ConfigFactory.parseString("akka.actor.testkit.typed.single-expect-default = 30s")
                    .withFallback(ActorConfig.usual()));

    @AfterEach
    void shutDown() {
        kit.shutdownTestKit();
    }
}
