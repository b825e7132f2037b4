package battleship.cluster.worker;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.cluster.link.Message;
import battleship.cluster.link.PortableCommand;
import battleship.engine.threads.Blocking;
import battleship.io.error.Faults;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.program.build.ProgramSource;
import battleship.program.build.SourceFiles;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.LocalWorker;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A worker's part in grading. It stores the programs that arrive, and has a {@link LocalWorker} build and run them. */
final class GradingWorker extends AbstractBehavior<Message> {

    /** Stores programs in the {@code folder}, and counts the {@code runs} that the {@code local} worker makes. */
    static Behavior<Message> create(
            Behavior<Worker.Command> local, Path folder, AtomicLong runs, Consumer<Message> coordinator) {
        return Behaviors.setup(context -> new GradingWorker(context, local, folder, runs, coordinator));
    }

    private final Path folder;
    private final AtomicLong runs;
    private final Consumer<Message> coordinator;
    private final ActorRef<Worker.Command> worker;
    private final ActorRef<Worker.Reply> replies;
    private final Map<Integer, ProgramSource> programs = new HashMap<>();

    private final Map<Long, Bytes> inputs = new HashMap<>();

    /** The commands that cannot be run on this machine, and why. */
    private final Map<Integer, RunOutcome> unusable = new HashMap<>();

    private GradingWorker(
            ActorContext<Message> context,
            Behavior<Worker.Command> local,
            Path folder,
            AtomicLong runs,
            Consumer<Message> coordinator) {
        super(context);
        this.folder = folder;
        this.runs = runs;
        this.coordinator = coordinator;
        this.worker = context.spawn(local, "local");
        this.replies =
                context.messageAdapter(Worker.Reply.class, reply -> new Message.RunReply(reply.id(), reply.outcome()));
        context.watch(worker);
    }

    @Override
    public Receive<Message> createReceive() {
        return newReceiveBuilder()
                .onMessage(Message.RunRequest.class, this::onRunRequest)
                .onMessage(Message.RunReply.class, this::onRunReply)
                .onMessage(Message.Upload.class, this::onUpload)
                .onMessage(Message.FromSubmission.class, this::onSubmission)
                .onMessage(Message.FromCommand.class, this::onCommand)
                .build();
    }

    private Behavior<Message> onUpload(Message.Upload upload) {
        var unused = Blocking.run(() -> upload.chunk().unpack(folderOf(upload.program())), Blocking.OWN_THREAD)
                .handle((done, fault) ->
                        new Message.Stored(upload.program(), fault == null ? null : Faults.reason(fault)))
                .thenAccept(coordinator);
        return this;
    }

    private Behavior<Message> onSubmission(Message.FromSubmission submission) {

        programs.put(
                submission.program(),
                new SourceFiles(
                        submission.name(),
                        submission.origin(),
                        folderOf(submission.program()),
                        submission.paths(),
                        submission.plan()));
        return this;
    }

    private Behavior<Message> onCommand(Message.FromCommand command) {
        try {
            programs.put(
                    command.program(),
                    PortableCommand.arrived(command.texts(), folderOf(command.program()), command.paths()));
        } catch (UserException notInstalled) {
            unusable.put(command.program(), new RunOutcome.MissingTool(notInstalled.getMessage(), true));
        } catch (IOException e) {
            unusable.put(command.program(), new RunOutcome.Failed(Messages.reason(e)));
        }
        return this;
    }

    private Behavior<Message> onRunRequest(Message.RunRequest request) {
        ProgramSource program = programs.get(request.program());

        if (program == null) {
            coordinator.accept(
                    new Message.RunReply(request.id(), Objects.requireNonNull(unusable.get(request.program()))));
        } else {
            if (request.exchange() instanceof Exchange.WholeInput whole) {
                inputs.put(request.id(), whole.input());
            }
            worker.tell(new Worker.Run(request.id(), program, request.exchange(), replies));
        }
        return this;
    }

    private Behavior<Message> onRunReply(Message.RunReply reply) {
        if (reply.outcome() instanceof RunOutcome.Ran) {
            runs.incrementAndGet();
        }
        Optional.ofNullable(inputs.remove(reply.id())).ifPresent(Bytes::discard);
        coordinator.accept(reply);
        return this;
    }

    private Path folderOf(int program) {
        return folder.resolve("program-" + program);
    }
}
