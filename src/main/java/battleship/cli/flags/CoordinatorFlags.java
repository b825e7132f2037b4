package battleship.cli.flags;

import battleship.cluster.link.NodeSettings;
import battleship.io.error.UserException;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that make a command a coordinator. */
public final class CoordinatorFlags {

    @Option(
            names = "--workers",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Have workers do the work, and wait for this many (default with --listen: 1).")
    private int count;

    @Mixin
    private NodeFlags node = new NodeFlags();

    /** Empty for a local run. */
    public Optional<NodeSettings> settings(String command, Duration usualSilence) throws UserException {
        if (node.listen != null) {
            return Optional.of(node.settings(command, usualSilence));
        }
        if (count > 0 || node.keys != null || node.waitLimit != null || node.lostAfter != null) {
            throw new UserException(
                    "battleship " + command + ": to use workers, name this machine's address with --listen HOST:PORT");
        }
        return Optional.empty();
    }

    public int count() {
        return Math.max(1, count);
    }
}
