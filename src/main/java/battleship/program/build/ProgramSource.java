package battleship.program.build;

/** What a worker makes a program of. Each object stands for one program, which a worker builds once. */
public sealed interface ProgramSource permits SourceFiles, ShellCommand {
    /** The submission's name in reports. */
    String name();

    /** Where it came from, for messages. */
    String origin();
}
