package battleship.cluster.link;

import akka.actor.Address;
import akka.actor.typed.ActorSystem;
import akka.cluster.Cluster;
import akka.cluster.Member;
import akka.cluster.MemberStatus;
import battleship.engine.runtime.ActorConfig;
import battleship.engine.runtime.Actors;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.StreamSupport;

/** This process as a member of the cluster. Its actors have a system of their own, apart from those that play. */
public final class Node {

    /** The build moves these modules' settings out of reference.conf, which every local run parses as it starts. */
    private static final List<String> MODULES =
            List.of("akka-cluster", "akka-coordination", "akka-remote", "akka-stream", "ssl-config-core");

    /** Enough that a long message does not hold up the heartbeats. */
    private static final int THREADS = 4;

    private static final Duration LEAST_TIME_TO_START = Duration.ofMinutes(2);

    private final Actors actors;
    private final ActorSystem<?> system;
    private final Cluster cluster;

    public Node(NodeSettings settings) throws IOException {
        // Akka tells why it cannot listen only in its log.
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(
                    settings.listen().address(), settings.listen().port()));
        } catch (IOException e) {
            throw new UserException("battleship: cannot listen on " + settings.listen() + ": " + Messages.reason(e));
        }
        this.actors = new Actors(Actors.pool(THREADS, true), () -> config(settings));
        this.system = actors.system();
        this.cluster = Cluster.get(system);
    }

    static String nameOf(Address address) {
        return address.getHost().orElse("") + ":" + address.getPort().orElse(0);
    }

    public Actors actors() {
        return actors;
    }

    ActorSystem<?> system() {
        return system;
    }

    public Cluster cluster() {
        return cluster;
    }

    public String name() {
        return nameOf(cluster.selfAddress());
    }

    public Address addressOf(Endpoint endpoint) {
        return new Address("akka", system.name(), endpoint.host(), endpoint.port());
    }

    /** The process that is a member at this address now. */
    public Optional<Member> memberAt(Address address) {
        return StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .filter(member ->
                        member.address().equals(address) && !member.status().equals(MemberStatus.down()))
                .findFirst();
    }

    private static Config config(NodeSettings settings) {
        Config config = ConfigFactory.parseMap(Map.of(
                        "battleship.host", settings.listen().host(),
                        "battleship.port", settings.listen().port(),
                        "battleship.keys", settings.keys().file().toString(),
                        "battleship.password", Keys.PASSWORD,
                        "battleship.protocol", Keys.PROTOCOL,
                        "battleship.lost-after", settings.lostAfter(),
                        "battleship.time-to-start",
                                Collections.max(List.of(settings.waitLimit(), LEAST_TIME_TO_START))))
                .withFallback(ActorConfig.resource("cluster/cluster.conf"));
        for (String module : MODULES) {
            config = config.withFallback(ActorConfig.resource("cluster/" + module + "/reference.conf"));
        }
        return config.withFallback(ConfigFactory.defaultReferenceUnresolved()).resolve();
    }
}
