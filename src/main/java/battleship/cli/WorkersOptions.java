package battleship.cli;

import battleship.cases.Refusal;
import battleship.cluster.Post;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that make a command a coordinator. */
final class WorkersOptions {

    @Option(
            names = "--workers",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Have workers do the work, and wait for this many (default with --listen: 1).")
    private int count;

    @Mixin
    private PostOptions post = new PostOptions();

    /** Empty for a local run. */
    Optional<Post> post(String command, Duration usualSilence) throws Refusal {
        if (post.listen != null) {
            return Optional.of(post.post(command, usualSilence));
        }
        if (count > 0 || post.keys != null || post.patience != null || post.lostAfter != null) {
            throw new Refusal(
                    "battleship " + command + ": to use workers, name this machine's address with --listen HOST:PORT");
        }
        return Optional.empty();
    }

    int count() {
        return Math.max(1, count);
    }
}
