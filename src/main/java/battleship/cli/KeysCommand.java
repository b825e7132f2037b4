package battleship.cli;

import battleship.cluster.link.Keys;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "keys",
        description = "Make the keys with which a coordinator and its workers know each other.",
        footer = "  battleship keys keys    then copy the folder to each machine")
final class KeysCommand implements Subcommand {

    @Parameters(paramLabel = "DIR", description = "The folder to put them in.")
    private Path folder = Path.of("");

    @Override
    public int run(Console console) throws IOException {
        console.print(
                Escaper.of("Wrote " + Keys.make(folder) + ".")
                        + " Copy its folder to each machine.\nWhoever has it can run programs on your workers and read your tests.\n");
        return ExitCode.ALL_WELL;
    }
}
