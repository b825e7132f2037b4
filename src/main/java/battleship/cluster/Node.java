package battleship.cluster;

import akka.actor.Address;
import akka.actor.BootstrapSetup;
import akka.actor.typed.ActorRef;
import akka.actor.typed.ActorRefResolver;
import akka.actor.typed.ActorSystem;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Adapter;
import akka.actor.typed.javadsl.Behaviors;
import akka.cluster.Cluster;
import akka.cluster.Member;
import akka.cluster.MemberStatus;
import akka.dispatch.ExecutionContexts;
import battleship.io.Messages;
import battleship.io.UserException;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.StreamSupport;

/** This process as a member of the cluster. Its actors have a system of their own, apart from those that play. */
final class Node {

    private static final String NAME = "battleship";
    private static final String DOOR = "door";

    /** The build moves these modules' settings out of reference.conf, which every local run parses as it starts. */
    private static final List<String> MODULES =
            List.of("akka-cluster", "akka-coordination", "akka-remote", "akka-stream", "ssl-config-core");

    /** A member must seem lost this many times running. After a pause of our own, every member does once. */
    private static final int LOOKS_TO_BE_SURE = 3;

    /** Enough that a long message does not hold up the heartbeats. */
    private static final int THREADS = 4;

    static final Duration LOOK_EVERY = Duration.ofMillis(500);

    private final ActorSystem<Void> system;
    private final Cluster cluster;
    private final Map<Member, Integer> silentLooks = new HashMap<>();
    private final CompletableFuture<Throwable> fatalError = new CompletableFuture<>();

    Node(NodeSettings settings) throws UserException {
        // Akka tells why it cannot listen only in its log.
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(new InetSocketAddress(
                    settings.listen().address(), settings.listen().port()));
        } catch (IOException e) {
            throw new UserException("battleship: cannot listen on " + settings.listen() + ": " + Messages.reason(e));
        }
        this.system = Adapter.toTyped(akka.actor.ActorSystem.create(
                NAME,
                BootstrapSetup.create(config(settings))
                        .withDefaultExecutionContext(ExecutionContexts.fromExecutor(threads()))));
        this.cluster = Cluster.get(system);
        // We never stop it, so only a fatal error on Akka's timer thread does.
        var unused = system.getWhenTerminated()
                .thenRun(() -> fatalError.complete(new OutOfMemoryError("the actors were stopped")));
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
    ActorRef<WorkerRegistry.Command> openReception(Behavior<WorkerRegistry.Command> behavior) {
        ActorRef<WorkerRegistry.Command> reception = Adapter.spawn(system.classicSystem(), behavior, "reception");
        Adapter.spawn(
                system.classicSystem(),
                Behaviors.<String>receiveMessage(invitation -> {
                    reception.tell(new WorkerRegistry.Invited(invitation));
                    return Behaviors.same();
                }),
                DOOR);
        return reception;
    }

    ActorRef<String> doorAt(Address coordinator) {
        return ActorRefResolver.get(system).resolveActorRef(coordinator + "/user/" + DOOR);
    }

    /** The process that is a member at this address now. One that was restarted is another member. */
    Optional<Member> memberAt(Address address) {
        return StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .filter(member ->
                        member.address().equals(address) && !member.status().equals(MemberStatus.down()))
                .findFirst();
    }

    /** Whether it has left, or our own failure detector has given up on it. One thread asks, every {@link #LOOK_EVERY}. */
    boolean hasLost(Member member) {
        if (isMember(member) && cluster.failureDetector().isAvailable(member.address())) {
            silentLooks.remove(member);
            return false;
        }
        return silentLooks.merge(member, 1, Integer::sum) >= LOOKS_TO_BE_SURE;
    }

    /** Akka expels by address, which would hit a member that has taken this one's place. */
    void expel(Member member) {
        if (isMember(member)) {
            cluster.down(member.address());
        }
    }

    /** Tells of an error, such as a full heap, after which messages may be lost without notice. */
    void onFatalError(Consumer<Throwable> listener) {
        var unused = fatalError.thenAccept(listener);
    }

    private boolean isMember(Member member) {
        return memberAt(member.address()).equals(Optional.of(member));
    }

    /** Akka's own threads answer a fatal error with a silent shutdown that never ends. */
    private Executor threads() {
        return new ForkJoinPool(
                THREADS,
                ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                (thread, error) -> fatalError.complete(error),
                true);
    }

    private static Config config(NodeSettings settings) {
        Config config = ConfigFactory.parseMap(Map.of(
                        "battleship.host", settings.listen().host(),
                        "battleship.port", settings.listen().port(),
                        "battleship.keys", settings.keys().file().toString(),
                        "battleship.password", Keys.PASSWORD,
                        "battleship.protocol", Keys.PROTOCOL,
                        "battleship.lost-after", settings.lostAfter()))
                .withFallback(ConfigFactory.parseResources(Node.class, "cluster.conf"));
        for (String module : MODULES) {
            config = config.withFallback(ConfigFactory.parseResources(Node.class, module + "/reference.conf"));
        }
        return config.withFallback(ConfigFactory.defaultReferenceUnresolved()).resolve();
    }
}
