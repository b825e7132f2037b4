package battleship.cli.flags;

import battleship.cluster.link.Endpoint;
import battleship.cluster.link.Keys;
import battleship.cluster.link.NodeSettings;
import battleship.io.error.UserException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that a coordinator and a worker share. */
public final class NodeFlags {

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            description = "This machine's address, as the others reach it.")
    @Nullable
    Endpoint listen;

    @Option(names = "--keys", paramLabel = "DIR", description = "The folder made by 'battleship keys'.")
    @Nullable
    Path keys;

    @Option(
            names = "--wait",
            paramLabel = "TIME",
            description = "How long to wait for the other side to join (default: 2m).")
    @Nullable
    Duration waitLimit;

    @Option(
            names = "--lost-after",
            paramLabel = "TIME",
            description = "The silence after which the other side counts as lost (default: 10s for grade, else 1m).")
    @Nullable
    Duration lostAfter;

    public static final Duration SHORT_SILENCE = Duration.ofSeconds(10);

    /** Where giving up too soon spoils the job. A full collection of a million games stops a process for ten seconds. */
    public static final Duration LONG_SILENCE = Duration.ofMinutes(1);

    public NodeSettings settings(String command, Duration usualSilence) throws UserException {
        if (keys == null) {
            throw new UserException("battleship " + command
                    + ": every connection is encrypted, so --keys is needed; make them with 'battleship keys DIR'");
        }
        return new NodeSettings(
                Objects.requireNonNullElse(listen, Endpoint.PRIVATE),
                Keys.in(keys),
                Objects.requireNonNullElse(waitLimit, Duration.ofMinutes(2)),
                Objects.requireNonNullElse(lostAfter, usualSilence));
    }
}
