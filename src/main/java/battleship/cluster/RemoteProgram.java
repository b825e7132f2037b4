package battleship.cluster;

import battleship.io.Messages;
import battleship.io.UserException;
import battleship.judge.NoWorkerException;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.sandbox.RunnableProgram;
import battleship.submission.Program;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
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
final class RemoteProgram implements RunnableProgram {

    /** A run that this many workers were lost over is probably what ends them. */
    private static final int MOST_LOSSES = 3;

    private static final Duration TIME_TO_BUILD = Duration.ofMinutes(5);

    private final String name;
    private final Courier courier;
    private final Roster roster;
    private final Limits limits;
    private final Consumer<String> notices;

    /** The workers that cannot build it, and why. */
    private final Map<RemoteWorker, String> unable = new ConcurrentHashMap<>();

    RemoteProgram(String name, Courier courier, Roster roster, Limits limits, Consumer<String> notices) {

        this.name = name;
        this.courier = courier;
        this.roster = roster;
        this.limits = limits;
        this.notices = notices;
    }

    /**
     * Has one worker build it, to learn whether it compiles.
     *
     * @throws UserException if there are workers, but none has the compiler
     */
    Program build() throws UserException {
        try {
            return perform(null, () -> true) instanceof Message.Unbuildable bad
                    ? new Program.Rejected(name, bad.reason(), bad.compilerOutput())
                    : new Program.Ready(name, this);
        } catch (NoWorkerException e) {
            Optional<String> lack = roster.workers().stream()
                    .map(unable::get)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (lack.isPresent()) {
                throw new UserException(lack.get() + " (on every worker)");
            }
            // Each of its runs will say that there was no worker.
            return new Program.Ready(name, this);
        } catch (IOException e) {
            return new Program.Lost(name, name + ": cannot be built: " + Messages.reason(e));
        }
    }

    @Override
    public RunResult run(byte[] input, BooleanSupplier stillWanted) throws IOException {
        return ((Message.Ran) perform(input, stillWanted)).result();
    }

    private Message.Answer perform(byte @Nullable [] input, BooleanSupplier stillWanted) throws IOException {
        Set<RemoteWorker> failedOn = ConcurrentHashMap.newKeySet();
        Predicate<RemoteWorker> able = worker -> !unable.containsKey(worker) && !failedOn.contains(worker);
        Roster.Claim claim = roster.claim(able);
        String fault = null;
        try {
            for (int losses = 0; losses < MOST_LOSSES; ) {
                List<RemoteWorker> present = roster.workers();
                if (fault != null && !present.isEmpty() && present.stream().noneMatch(able)) {
                    throw new IOException(fault);
                }
                RemoteWorker worker = claim.await("No worker can build " + name)
                        .orElseThrow(() -> new NoWorkerException("there was no worker to run it"));
                try {
                    Message.Answer answer = attempt(worker, input, stillWanted);
                    if (answer instanceof Message.Failed failed) {
                        failedOn.add(worker);
                        fault = "worker " + worker.name() + ": " + failed.reason();
                    } else if (!unable.containsKey(worker)) {
                        return answer;
                    }
                } catch (RemoteWorker.Lost lost) {
                    failedOn.add(worker);
                    losses++;
                } finally {
                    roster.release(worker);
                }
            }
            throw new IOException(MOST_LOSSES + " workers were lost while they held it");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private Message.Answer attempt(RemoteWorker worker, byte @Nullable [] input, BooleanSupplier stillWanted)
            throws IOException, RemoteWorker.Lost, InterruptedException {
        Optional<Message.Answer> undelivered = courier.deliverTo(worker);
        if (undelivered.isPresent()) {
            return undelivered.get();
        }
        // Each of the worker's other errands may take the machine for a second run.
        Duration longest = TIME_TO_BUILD.plus(limits.time().multipliedBy(2L * worker.jobs() + 2));
        Message.Answer answer =
                worker.ask(id -> new Message.RunRequest(id, courier.program(), input), stillWanted, longest);
        if (answer instanceof Message.HandedBack back) {
            excuse(worker, back.reason());
        } else if (answer instanceof Message.Unbuildable && input != null) {
            excuse(worker, name + " compiled on another worker, but not on this one");
        }
        return answer;
    }

    private void excuse(RemoteWorker worker, String reason) {
        if (unable.putIfAbsent(worker, reason) == null) {
            notices.accept("Worker " + worker.name() + " hands back " + reason);
        }
    }
}
