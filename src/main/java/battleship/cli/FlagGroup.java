package battleship.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * Flags that the help lists under one heading. The parser's own groups cannot hold flags that commands share, and
 * would be set up at every start.
 */
record FlagGroup(String heading, List<String> flags) {

    static final FlagGroup COMPARING = of("Comparing outputs", "--compare", "--compare-args", "--language");
    static final FlagGroup LIMITS =
            of("Limits and the sandbox", "--time-limit", "--memory-limit", "--output-limit", "--sandbox", "--run-as");
    static final FlagGroup WORKERS = of("Other machines", "--listen", "--keys", "--workers", "--wait", "--lost-after");

    static FlagGroup of(String heading, String... flags) {
        return new FlagGroup(heading, List.of(flags));
    }

    /** Has the command's help show these groups, and then the flags that are in none of them. */
    static void arrangeHelp(CommandLine command, List<FlagGroup> groups, Map<String, String> meanings) {
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> {
            StringBuilder text = new StringBuilder();
            List<OptionSpec> others = new ArrayList<>(help.commandSpec().options());
            for (FlagGroup group : groups) {
                List<OptionSpec> options = group.flags.stream()
                        .map(flag -> Objects.requireNonNull(help.commandSpec().findOption(flag), flag))
                        .toList();
                others.removeAll(options);
                text.append(section(group.heading, options, meanings, help));
            }
            return text + section(groups.isEmpty() ? "Flags" : "Other flags", others, meanings, help);
        });
    }

    private static String section(String heading, List<OptionSpec> options, Map<String, String> meanings, Help help) {
        Help.Layout layout = help.createDefaultLayout();
        for (OptionSpec option : options) {
            String meaning = meanings.get(option.longestName());
            layout.addOption(
                    meaning == null
                            ? option
                            : option.toBuilder().description(meaning).build(),
                    help.parameterLabelRenderer());
        }
        return help.createHeading("%n" + heading + ":%n") + layout;
    }
}
