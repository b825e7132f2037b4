package battleship.cluster;

import akka.actor.Address;
import akka.actor.typed.ActorRef;
import akka.actor.typed.ActorRefResolver;
import akka.actor.typed.ActorSystem;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Adapter;
import akka.actor.typed.javadsl.Behaviors;
import akka.cluster.Cluster;
import battleship.cases.Refusal;
import battleship.text.Words;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This process as a member of the cluster. Its actors have a system of their own, apart from those that play. */
final class Node {

    private static final String NAME = "battleship";
    private static final String DOOR = "door";

    /** The build moves these modules' settings out of reference.conf, which every local run parses as it starts. */
    private static final List<String> MODULES =
            List.of("akka-cluster", "akka-coordination", "akka-remote", "akka-stream", "ssl-config-core");

    /** A member must seem lost this many times running. After a pause of our own, every member does once. */
    private static final int LOOKS_TO_BE_SURE = 3;

    static final Duration LOOK_EVERY = Duration.ofMillis(500);

    private final ActorSystem<Void> system;
    private final Cluster cluster;
    private final Map<Address, Integer> silentLooks = new HashMap<>();

    Node(Post post) throws Refusal {
        // Akka tells why it cannot listen only in its log.
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(
                    new InetSocketAddress(post.listen().address(), post.listen().port()));
        } catch (IOException e) {
            throw new Refusal("battleship: cannot listen on " + post.listen() + ": " + Words.reason(e));
        }
        this.system = Adapter.toTyped(akka.actor.ActorSystem.create(NAME, settings(post)));
        this.cluster = Cluster.get(system);
    }

    static Address addressOf(Endpoint endpoint) {
        return new Address("akka", NAME, endpoint.host(), endpoint.port());
    }

    static String shown(Address address) {
        return address.getHost().orElse("") + ":" + address.getPort().orElse(0);
    }

    ActorSystem<Void> system() {
        return system;
    }

    Cluster cluster() {
        return cluster;
    }

    /** Starts the coordinator's actor, and beside it one that takes invitations, which travel as plain text. */
    ActorRef<Reception.Command> openReception(Behavior<Reception.Command> behavior) {
        ActorRef<Reception.Command> reception = Adapter.spawn(system.classicSystem(), behavior, "reception");
        Adapter.spawn(
                system.classicSystem(),
                Behaviors.<String>receiveMessage(invitation -> {
                    reception.tell(new Reception.Invited(invitation));
                    return Behaviors.same();
                }),
                DOOR);
        return reception;
    }

    ActorRef<String> doorAt(Address coordinator) {
        return ActorRefResolver.get(system).resolveActorRef(coordinator + "/user/" + DOOR);
    }

    /** Whether our own failure detector has given up on a member. One thread asks, every {@link #LOOK_EVERY}. */
    boolean hasLost(Address member) {
        if (cluster.failureDetector().isAvailable(member)) {
            silentLooks.remove(member);
            return false;
        }
        return silentLooks.merge(member, 1, Integer::sum) >= LOOKS_TO_BE_SURE;
    }

    private static Config settings(Post post) {
        Config config = ConfigFactory.parseMap(Map.of(
                        "battleship.host", post.listen().host(),
                        "battleship.port", post.listen().port(),
                        "battleship.keys", post.keys().file().toString(),
                        "battleship.password", Keys.PASSWORD,
                        "battleship.protocol", Keys.PROTOCOL,
                        "battleship.lost-after", post.lostAfter()))
                .withFallback(ConfigFactory.parseResources(Node.class, "cluster.conf"));
        for (String module : MODULES) {
            config = config.withFallback(ConfigFactory.parseResources(Node.class, module + "/reference.conf"));
        }
        return config.withFallback(ConfigFactory.defaultReferenceUnresolved()).resolve();
    }
}
