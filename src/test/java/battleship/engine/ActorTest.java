package battleship.engine;

import akka.actor.testkit.typed.javadsl.ActorTestKit;
import akka.actor.testkit.typed.javadsl.ManualTime;
import akka.actor.typed.Behavior;
import battleship.engine.runtime.ActorConfig;
import battleship.engine.runtime.Guardian;
import com.typesafe.config.ConfigFactory;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an actor system with the product's own settings, whose clock moves only when the test says. */
public abstract class ActorTest {
    protected final ActorTestKit kit = ActorTestKit.create(ManualTime.config()
            .withFallback(ConfigFactory.parseString("akka.actor.testkit.typed.single-expect-default = 30s"))
            .withFallback(ActorConfig.forGames()));
    protected final ManualTime time = ManualTime.get(kit.system());

    @AfterEach
    void shutDown() {
        kit.shutdownTestKit();
    }

    /** Starts an actor as the product does, and returns the future of its end. */
    protected <T> CompletableFuture<Void> run(Behavior<T> actor) {
        CompletableFuture<Void> stopped = new CompletableFuture<>();
        kit.spawn(Guardian.create()).tell(new Guardian.Start<>(actor, null, new CompletableFuture<>(), stopped));
        return stopped;
    }
}
