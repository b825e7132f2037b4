package battleship.cli;

import battleship.cli.flags.FormatNames;
import battleship.cli.flags.Quantities;
import battleship.cluster.link.Endpoint;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.console.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The tree of commands: parses the arguments and calls the one that they name. */
@Command(
        name = "battleship",
        description = "Referee, grade and load-test the Battleship exercises of Kattis, Jutge.org and openjudges.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  battleship < case.in                answer one case, as the judge would",
            "  battleship run tests --out answers  answer a whole folder",
            "  battleship grade tests              check the expected files",
            "  battleship grade tests --program mine.py",
            "  battleship grade tests --submissions class --csv grades.csv",
            "  battleship generate --format sonar --out tests",
            "  battleship hunt --format sonar --program mine.cc",
            "  battleship tournament --program mybot.py",
            "  battleship load --concurrent 10000",
            "  battleship grade --help             a command's flags",
            "",
            "Exit codes: 0 all well, 1 a case failed, 2 bad input or usage, 3 our own fault."
        })
final class Commands {

    private static final List<String> OWN_FLAGS = List.of("-h", "--help", "-V", "--version");

    private Commands() {}

    static int execute(List<String> args, Console console) throws Exception {
        List<String> completed = withCommand(args);
        List<Subcommand> all = List.of(
                new RunCommand(),
                new GradeCommand(),
                new CheckCommand(),
                new GenerateCommand(),
                new HuntCommand(),
                new TournamentCommand(),
                new LoadCommand(),
                new KeysCommand(),
                new WorkerCommand(),
                new CompletionCommand());
        // Each command's flags take a while to set up, so the others are left out where they cannot matter.
        List<Subcommand> named = all.stream()
                .filter(command -> !(command instanceof CompletionCommand)
                        && command.getClass()
                                .getAnnotation(Command.class)
                                .name()
                                .equals(completed.get(0)))
                .toList();
        CommandLine root = new CommandLine(new Commands());
        (named.isEmpty() ? all : named).forEach(root::addSubcommand);
        withConverters(root).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
        try {
            return call(root.parseArgs(completed.toArray(String[]::new)), console);
        } catch (ParameterException mistake) {
            UsageMistake.explain(mistake, console);
            return ExitCode.BAD_INPUT;
        }
    }

    static CommandLine withConverters(CommandLine commands) {
        return commands.registerConverter(Format.class, Commands::format)
                .registerConverter(long.class, Quantities::wholeNumber)
                .registerConverter(Path.class, Commands::path)
                .registerConverter(Duration.class, Quantities::time)
                .registerConverter(Endpoint.class, Commands::endpoint);
    }

    /** Flags with no command before them are {@code run}'s, and {@code help} is understood. */
    private static List<String> withCommand(List<String> args) {
        List<String> completed = new ArrayList<>(args);
        if (args.get(0).startsWith("-") && !OWN_FLAGS.contains(args.get(0))) {
            completed.add(0, "run");
        }
        if (args.get(0).equals("help")) {
            completed.set(0, "--help");
        }
        return completed;
    }

    private static int call(ParseResult parsed, Console console) throws Exception {
        if (parsed.isVersionHelpRequested()) {
            String version = Commands.class.getPackage().getImplementationVersion();
            return print("battleship " + Objects.requireNonNullElse(version, "(not packaged)") + "\n", console);
        }
        if (parsed.hasSubcommand()) {
            return parsed.isUsageHelpRequested()
                    ? usage(parsed.subcommand(), console)
                    : call(parsed.subcommand(), console);
        }
        return !parsed.isUsageHelpRequested() && parsed.commandSpec().userObject() instanceof Subcommand command
                ? command.run(console)
                : usage(parsed, console);
    }

    private static int usage(ParseResult parsed, Console console) throws IOException {
        CommandLine command = parsed.commandSpec().commandLine();
        if (command.getCommand() instanceof Subcommand subcommand) {
            FlagGroup.arrangeHelp(command, subcommand.flagGroups(), subcommand.flagMeanings());
        }
        Ansi ansi = Terminals.stdoutTakesColour() ? Ansi.ON : Ansi.OFF;
        return print(command.getUsageMessage(ansi), console);
    }

    private static int print(String text, Console console) throws IOException {
        console.print(text);
        return ExitCode.ALL_WELL;
    }

    private static Format format(String name) {
        return Formats.named(name)
                .orElseThrow(() -> new TypeConversionException(
                        "expected one of " + String.join(", ", new FormatNames()) + " but was '" + name + "'"));
    }

    /** An empty name, as an unset shell variable gives, would mean the current folder. */
    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new TypeConversionException("the name is empty; write . for the current folder");
        }
        return Path.of(text);
    }

    private static Endpoint endpoint(String text) {
        try {
            return Endpoint.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
