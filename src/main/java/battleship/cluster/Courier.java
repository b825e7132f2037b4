package battleship.cluster;

import battleship.submission.FileBundle;
import battleship.submission.FileChunk;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Brings one program to each worker that needs it, once. Safe for several threads. */
final class Courier {

    private static final Duration TIME_FOR_A_PARCEL = Duration.ofMinutes(5);

    private final FileBundle files;
    private final Message.ProgramSpec spec;
    private final Map<RemoteWorker, Object> locks = new ConcurrentHashMap<>();
    private final Set<RemoteWorker> served = ConcurrentHashMap.newKeySet();

    Courier(FileBundle files, Message.ProgramSpec spec) {
        this.files = files;
        this.spec = spec;
    }

    int program() {
        return spec.program();
    }

    /** Returns the worker's word, if it could not take the files. */
    Optional<Message.Answer> deliverTo(RemoteWorker worker)
            throws IOException, RemoteWorker.Lost, InterruptedException {
        synchronized (locks.computeIfAbsent(worker, same -> new Object())) {
            if (served.contains(worker)) {
                return Optional.empty();
            }
            for (FileBundle.Packer packer = files.packer(); packer.hasMore(); ) {
                FileChunk chunk = packer.pack();
                Message.Answer answer =
                        worker.ask(id -> new Message.Delivery(id, program(), chunk), () -> true, TIME_FOR_A_PARCEL);
                if (answer instanceof Message.Failed) {
                    return Optional.of(answer);
                }
            }
            worker.send(spec);
            served.add(worker);
            return Optional.empty();
        }
    }
}
