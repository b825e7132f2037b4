package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.yaml.Settings;
import battleship.suite.problem.model.PackagePath;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A judge puts a package's constants into its programs and group files. We do not, which is harmless while only statements use them. */
final class Constants {
    private Constants() {}

    static void refuseIfUsed(PackagePath root, Settings problem) throws UserException {
        Set<String> names = problem.within("constants").byName().keySet();
        if (names.isEmpty()) {
            return;
        }
        Pattern use = Pattern.compile(
                names.stream().map(Pattern::quote).collect(Collectors.joining("|", "\\{\\{(?:", ")[.}]")));
        for (String folder : List.of("output_validator", "output_validators", "submissions", "data")) {
            for (PackagePath file : root.resolve(folder).filesBelow()) {
                boolean isFilledIn = !folder.equals("data") || file.name().equals(GroupFiles.CURRENT);
                if (isFilledIn && use.matcher(file.source()).find()) {
                    throw problem.at("constants").refusal("using them in " + file + " is not supported");
                }
            }
        }
    }
}
