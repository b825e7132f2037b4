package battleship.cli;

import battleship.io.console.Console;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = "  source <(battleship completion)")
final class CompletionCommand implements Subcommand {

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public int run(Console console) throws IOException {
        CommandSpec root = Objects.requireNonNull(spec).root();
        console.print(AutoComplete.bash(root.name(), root.commandLine()));
        return ExitCode.ALL_WELL;
    }
}
