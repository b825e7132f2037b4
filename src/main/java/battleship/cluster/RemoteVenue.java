package battleship.cluster;

import battleship.cases.Refusal;
import battleship.contain.Limits;
import battleship.program.Command;
import battleship.program.PortableCommand;
import battleship.program.Program;
import battleship.program.Shipment;
import battleship.program.Submission;
import battleship.program.Venue;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Builds and runs programs on workers. Comparing, explaining and reporting stay here, as in a local run. */
final class RemoteVenue implements Venue {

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
    public Program build(Submission submission) throws Refusal {
        String name = submission.name();
        String origin = submission.path().toString();
        return Shipment.prepare(
                submission,
                scratch,
                files -> remote(
                        name,
                        files,
                        new Message.FromSubmission(programs.incrementAndGet(), name, origin, files.paths())));
    }

    @Override
    public Program install(Command command) throws Refusal {
        PortableCommand portable = PortableCommand.of(command);
        Shipment files = portable.files();
        return remote(
                command.name(),
                files,
                new Message.FromCommand(programs.incrementAndGet(), portable.texts(), files.paths()));
    }

    private Program remote(String name, Shipment files, Message.Recipe recipe) throws Refusal {
        return new RemoteProgram(name, new Courier(files, recipe), roster, limits, notices).build();
    }
}
