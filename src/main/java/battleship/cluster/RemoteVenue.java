package battleship.cluster;

import battleship.io.UserException;
import battleship.sandbox.Limits;
import battleship.submission.ExecutionBackend;
import battleship.submission.FileBundle;
import battleship.submission.PortableCommand;
import battleship.submission.Program;
import battleship.submission.ShellCommand;
import battleship.submission.Submission;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Builds and runs programs on workers. Comparing, explaining and reporting stay here, as in a local run. */
final class RemoteVenue implements ExecutionBackend {

    private final Roster roster;
    private final Limits limits;
    private final Path scratch;
    private final Consumer<String> notices;
    private final AtomicInteger programs = new AtomicInteger();

    RemoteVenue(Roster roster, Limits limits, Path scratch, Consumer<String> notices) {
        this.roster = roster;
        this.limits = limits;
        this.scratch = scratch;
        this.notices = notices;
    }

    @Override
    public Program build(Submission submission) throws UserException {
        String name = submission.name();
        String origin = submission.path().toString();
        return FileBundle.prepare(
                submission,
                scratch,
                files -> remote(
                        name,
                        files,
                        new Message.FromSubmission(programs.incrementAndGet(), name, origin, files.paths())));
    }

    @Override
    public Program install(ShellCommand command) throws UserException {
        PortableCommand portable = PortableCommand.of(command);
        FileBundle files = portable.files();
        return remote(
                command.name(),
                files,
                new Message.FromCommand(programs.incrementAndGet(), portable.texts(), files.paths()));
    }

    private Program remote(String name, FileBundle files, Message.ProgramSpec spec) throws UserException {
        return new RemoteProgram(name, new Courier(files, spec), roster, limits, notices).build();
    }
}
