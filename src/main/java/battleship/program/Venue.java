package battleship.program;

import battleship.cases.Refusal;

/** Where programs are built and run: this machine, or workers. Safe for several threads. */
public interface Venue {

    /**
     * Builds a submission.
     *
     * @throws Refusal if a compiler is missing
     */
    Program build(Submission submission) throws Refusal;

    Program install(Command command) throws Refusal;
}
