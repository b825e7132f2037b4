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
        this.builder = Site.here(terms.limits(), terms.sandboxing(), List.of(keys.file()), warnings::add);
        this.coordinator = coordinator;
        coordinator.accept(new Message.Willing(warnings));
    }

    /** The coordinator sends no more errands at once than this worker has asked for. */
    void take(Message message) {
        if (message instanceof Message.Delivery delivery) {
            threads.execute(() -> coordinator.accept(unpack(delivery)));
        } else if (message instanceof Message.Recipe recipe) {
            programs.put(recipe.program(), new FutureTask<>(() -> build(recipe)));
        } else if (message instanceof Message.Withdrawn withdrawn) {
            wanted.remove(withdrawn.id());
        } else if (message instanceof Message.Errand errand) {
            wanted.add(errand.id());
            threads.execute(() -> {
                coordinator.accept(answer(errand));
                wanted.remove(errand.id());
            });
        }
    }

    long runs() {
        return runs.get();
    }

    private Message.Answer unpack(Message.Delivery delivery) {
        try {
            delivery.parcel().unpack(folderOf(delivery.program()));
            return new Message.Done(delivery.id());
        } catch (IOException | RuntimeException | Error fault) {
            return failure(delivery.id(), fault);
        }
    }

    private Program build(Message.Recipe recipe) throws IOException {
        Path folder = folderOf(recipe.program());
        if (recipe instanceof Message.FromSubmission submission) {
            return builder.build(submission.name(), submission.origin(), folder, submission.paths());
        }
        Message.FromCommand command = (Message.FromCommand) recipe;
        return builder.install(PortableCommand.arrived(command.texts(), folder, command.paths()));
    }

    private Path folderOf(int program) {
        return scratch.resolve("program-" + program);
    }

    private Message.Answer answer(Message.Errand errand) {
        long id = errand.id();
        try {
            FutureTask<Program> building = Objects.requireNonNull(programs.get(errand.program()));
            building.run();
            return answer(errand, building.get());
        } catch (ExecutionException e) {
            return e.getCause() instanceof UserException lack
                    ? new Message.HandedBack(id, String.valueOf(lack.getMessage()))
                    : failure(id, Objects.requireNonNullElse(e.getCause(), e));
        } catch (IOException | InterruptedException | RuntimeException | Error fault) {
            return failure(id, fault);
        }
    }

    private Message.Answer answer(Message.Errand errand, Program program) throws IOException {
        long id = errand.id();
        if (program instanceof Program.Rejected rejected) {
            return new Message.Unbuildable(id, rejected.reason(), rejected.compilerOutput());
        }
        if (program instanceof Program.Lost lost) {
            return new Message.Failed(id, lost.reason());
        }
        if (errand.input() == null) {
            return new Message.Done(id);
        }
        RunResult execution = ((Program.Ready) program).performer().run(errand.input(), () -> wanted.contains(id));
        runs.incrementAndGet();
        return new Message.Ran(id, execution);
    }

    private static Message.Answer failure(long id, Throwable cause) {
        return new Message.Failed(
                id, cause instanceof IOException failure ? Messages.reason(failure) : Messages.fault(cause));
    }
}
