package battleship.cluster;

import battleship.cases.Refusal;
import battleship.contain.Limits;
import battleship.program.Command;
import battleship.program.Parcel;
import battleship.program.PortableCommand;
import battleship.program.Program;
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
        int number = programs.incrementAndGet();
        String name = submission.name();
        return Parcel.prepare(
                submission,
                scratch,
                packer -> remote(number, name, () -> new Message.Delivery(number, name, packer.pack(), null)));
    }

    @Override
    public Program install(Command command) throws Refusal {
        int number = programs.incrementAndGet();
        PortableCommand portable = PortableCommand.of(command);
        return remote(number, command.name(), () -> new Message.Delivery(number, command.name(), null, portable));
    }

    private Program remote(int number, String name, Hand.Consignment consignment) throws Refusal {
        return new RemoteProgram(number, name, consignment, roster, limits, notices).build();
    }
}
