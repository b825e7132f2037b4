package battleship.cluster;

import battleship.io.Messages;
import battleship.io.TempFiles;
import battleship.io.UserException;
import battleship.judge.Site;
import battleship.sandbox.RunResult;
import battleship.submission.PortableCommand;
import battleship.submission.Program;
import battleship.submission.ProgramBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A worker's part in grading: it builds each program once, when it is first needed, and runs it as a local run would. */
final class GradingWorker {

    private final ProgramBuilder builder;
    private final Path scratch = TempFiles.folder();
    private final Consumer<Message> coordinator;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Integer, FutureTask<Program>> programs = new ConcurrentHashMap<>();
    private final Set<Long> wanted = ConcurrentHashMap.newKeySet();
    private final AtomicLong runs = new AtomicLong();

    GradingWorker(Message.Grading terms, Keys keys, Consumer<Message> coordinator) throws IOException {
        List<String> warnings = new ArrayList<>();
        this.builder = Site.here(terms.limits(), terms.sandboxMode(), List.of(keys.file()), warnings::add);
        this.coordinator = coordinator;
        coordinator.accept(new Message.Accepted(warnings));
    }

    /** The coordinator sends no more errands at once than this worker has asked for. */
    void take(Message message) {
        if (message instanceof Message.Delivery delivery) {
            threads.execute(() -> coordinator.accept(unpack(delivery)));
        } else if (message instanceof Message.ProgramSpec spec) {
            programs.put(spec.program(), new FutureTask<>(() -> build(spec)));
        } else if (message instanceof Message.Withdrawn withdrawn) {
            wanted.remove(withdrawn.id());
        } else if (message instanceof Message.RunRequest request) {
            wanted.add(request.id());
            threads.execute(() -> {
                coordinator.accept(answer(request));
                wanted.remove(request.id());
            });
        }
    }

    long runs() {
        return runs.get();
    }

    private Message.Answer unpack(Message.Delivery delivery) {
        try {
            delivery.chunk().unpack(folderOf(delivery.program()));
            return new Message.Done(delivery.id());
        } catch (IOException | RuntimeException | Error fault) {
            return failure(delivery.id(), fault);
        }
    }

    private Program build(Message.ProgramSpec spec) throws IOException {
        Path folder = folderOf(spec.program());
        if (spec instanceof Message.FromSubmission submission) {
            return builder.build(submission.name(), submission.origin(), folder, submission.paths());
        }
        Message.FromCommand command = (Message.FromCommand) spec;
        return builder.install(PortableCommand.arrived(command.texts(), folder, command.paths()));
    }

    private Path folderOf(int program) {
        return scratch.resolve("program-" + program);
    }

    private Message.Answer answer(Message.RunRequest request) {
        long id = request.id();
        try {
            FutureTask<Program> building = Objects.requireNonNull(programs.get(request.program()));
            building.run();
            return answer(request, building.get());
        } catch (ExecutionException e) {
            return e.getCause() instanceof UserException lack
                    ? new Message.HandedBack(id, String.valueOf(lack.getMessage()))
                    : failure(id, Objects.requireNonNullElse(e.getCause(), e));
        } catch (IOException | InterruptedException | RuntimeException | Error fault) {
            return failure(id, fault);
        }
    }

    private Message.Answer answer(Message.RunRequest request, Program program) throws IOException {
        long id = request.id();
        if (program instanceof Program.Rejected rejected) {
            return new Message.Unbuildable(id, rejected.reason(), rejected.compilerOutput());
        }
        if (program instanceof Program.Lost lost) {
            return new Message.Failed(id, lost.reason());
        }
        if (request.input() == null) {
            return new Message.Done(id);
        }
        RunResult result = ((Program.Ready) program).performer().run(request.input(), () -> wanted.contains(id));
        runs.incrementAndGet();
        return new Message.Ran(id, result);
    }

    private static Message.Answer failure(long id, Throwable cause) {
        return new Message.Failed(
                id, cause instanceof IOException failure ? Messages.reason(failure) : Messages.fault(cause));
    }
}
