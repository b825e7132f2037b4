package battleship.format;

import battleship.io.FileMessage;

/** What follows a stretch of a case. */
public sealed interface Ending {

    Ending MORE = new More();
    Ending COMPLETE = new Complete();

    record More() implements Ending {}

    record Complete() implements Ending {}

    /** Bad input: the user's to mend. */
    record Rejected(FileMessage problem) implements Ending {}

    /** A fault of ours. */
    record Crashed(Throwable cause) implements Ending {}
}
