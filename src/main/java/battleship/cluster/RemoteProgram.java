package battleship.cluster;

import battleship.cases.Refusal;
import battleship.contain.Execution;
import battleship.contain.Limits;
import battleship.contain.Performer;
import battleship.exam.Deserted;
import battleship.program.Program;
import battleship.text.Words;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A program that runs on whichever worker has a free place. One thread sees each errand through, from worker to worker
 * if need be, so it has exactly one result.
 */
final class RemoteProgram implements Performer {

    /** A run that this many workers were lost over is probably what ends them. */
    private static final int MOST_LOSSES = 3;

    private static final Duration TIME_TO_BUILD = Duration.ofMinutes(5);

    private final int number;
    private final String name;
    private final Hand.Consignment consignment;
    private final Roster roster;
    private final Limits limits;
    private final Consumer<String> notices;

    /** The workers that cannot build it, and why. */
    private final Map<Hand, String> unable = new ConcurrentHashMap<>();

    RemoteProgram(
            int number,
            String name,
            Hand.Consignment consignment,
            Roster roster,
            Limits limits,
            Consumer<String> notices) {
        this.number = number;
        this.name = name;
        this.consignment = consignment;
        this.roster = roster;
        this.limits = limits;
        this.notices = notices;
    }

    /**
     * Has one worker build it, to learn whether it compiles.
     *
     * @throws Refusal if there are workers, but none has the compiler
     */
    Program build() throws Refusal {
        try {
            return perform(null, () -> true) instanceof Message.Unbuildable bad
                    ? new Program.Rejected(name, bad.reason(), bad.compilerOutput())
                    : new Program.Ready(name, this);
        } catch (Deserted e) {
            Optional<String> lack = roster.hands().stream()
                    .map(unable::get)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (lack.isPresent()) {
                throw new Refusal(lack.get() + " (on every worker)");
            }
            // Each of its runs will say that there was no worker.
            return new Program.Ready(name, this);
        } catch (IOException e) {
            return new Program.Lost(name, name + ": cannot be built: " + Words.reason(e));
        }
    }

    @Override
    public Execution run(byte[] input, BooleanSupplier stillWanted) throws IOException {
        return ((Message.Ran) perform(input, stillWanted)).execution();
    }

    private Message.Answer perform(byte @Nullable [] input, BooleanSupplier stillWanted) throws IOException {
        Set<Hand> failedOn = ConcurrentHashMap.newKeySet();
        Predicate<Hand> able = hand -> !unable.containsKey(hand) && !failedOn.contains(hand);
        Roster.Claim claim = roster.claim(able);
        try {
            for (int losses = 0; losses < MOST_LOSSES; ) {
                Hand hand = claim.await("No worker can build " + name)
                        .orElseThrow(() -> new Deserted("there was no worker to run it"));
                try {
                    Message.Answer answer = attempt(hand, input, stillWanted);
                    if (answer instanceof Message.Failed failed) {
                        failedOn.add(hand);
                        if (roster.hands().stream().noneMatch(able)) {
                            throw new IOException("worker " + hand.name() + ": " + failed.reason());
                        }
                    } else if (!unable.containsKey(hand)) {
                        return answer;
                    }
                } catch (Hand.Lost lost) {
                    failedOn.add(hand);
                    losses++;
                } finally {
                    roster.release(hand);
                }
            }
            throw new IOException(MOST_LOSSES + " workers were lost while they held it");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private Message.Answer attempt(Hand hand, byte @Nullable [] input, BooleanSupplier stillWanted)
            throws IOException, Hand.Lost, InterruptedException {
        hand.deliver(number, consignment);
        // Each of the worker's other errands may take the machine for a second run.
        Duration longest = TIME_TO_BUILD.plus(limits.time().multipliedBy(2L * hand.jobs() + 2));
        Message.Answer answer = hand.ask(number, input, stillWanted, longest);
        if (answer instanceof Message.HandedBack back) {
            excuse(hand, back.reason());
        } else if (answer instanceof Message.Unbuildable && input != null) {
            excuse(hand, name + " compiled on another worker, but not on this one");
        }
        return answer;
    }

    private void excuse(Hand hand, String reason) {
        if (unable.putIfAbsent(hand, reason) == null) {
            notices.accept("Worker " + hand.name() + " hands back " + reason);
        }
    }
}
