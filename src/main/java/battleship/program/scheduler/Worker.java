package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import battleship.program.build.ProgramSource;
import org.jspecify.annotations.Nullable;

/** The protocol of an actor that builds and runs programs, on this machine or another. One that stops is lost. */
public interface Worker {
    /** A worker may add private messages of its own. */
    interface Command {}

    /** Build the program unless that is done, and run it if there is an exchange. It gets exactly one reply. */
    record Run(long id, ProgramSource program, @Nullable Exchange exchange, ActorRef<Reply> replyTo)
            implements Command {
        public void reply(RunOutcome outcome) {
            replyTo.tell(new Reply(id, outcome));
        }
    }

    record Reply(long id, RunOutcome outcome) {}
}
