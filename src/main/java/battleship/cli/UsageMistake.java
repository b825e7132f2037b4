package battleship.cli;

import battleship.io.console.Console;
import java.io.File;
import java.util.Locale;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, in plainer words than the parser's. */
final class UsageMistake {
    private UsageMistake() {}

    static void explain(ParameterException mistake, Console console) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        console.printError(command + ": " + inWords(mistake));
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            String stray = unmatched.getUnmatched().get(0);
            if (mistake.getCommandLine().getParent() == null && new File(stray).exists()) {
                console.printError("Did you mean run " + stray + "?");
            } else if (!unmatched.getSuggestions().isEmpty()) {
                console.printError("Did you mean " + unmatched.getSuggestions().get(0) + "?");
            }
        }
        console.printError("See '" + command + " --help'.");
    }

    private static String inWords(ParameterException mistake) {
        if (mistake instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
            return (mistake.getCommandLine().getParent() == null ? "There is no command '" : "Unexpected argument '")
                    + unmatched.getUnmatched().get(0) + "'";
        }
        if (mistake instanceof OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            return "Option '" + option.longestName() + "' is given more than once";
        }
        if (mistake.getArgSpec() instanceof OptionSpec option && mistake.getValue() != null) {
            if (option.typeInfo().isBoolean()) {
                return "Option '" + option.longestName() + "' takes no value";
            }
            if (option.typeInfo().isEnum()) {
                return "Invalid value for option '" + option.longestName() + "': expected one of "
                        + String.join(", ", option.completionCandidates()).toLowerCase(Locale.ROOT) + " but was '"
                        + mistake.getValue() + "'";
            }
        }
        return String.valueOf(mistake.getMessage());
    }
}
