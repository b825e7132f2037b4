package battleship.problem;

import battleship.testcase.InputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Which cases students may not see, where no setting says so. */
final class SecretCases {
    private static final Pattern PUBLIC_AT_JUTGE = Pattern.compile("sample|^(?:public|hint|distilled)");

    private SecretCases() {}

    /** Goes by where the case really lies. Outside the judges' layouts, any folder named {@code secret} will do. */
    static boolean isSecret(InputFile input) {
        List<Path> forms = input.folder().absoluteForms();
        for (Path form : forms) {
            for (Path above = form; above != null; above = above.getParent()) {
                if (above.endsWith("data/secret") || above.endsWith("data/sample")) {
                    return above.endsWith("secret");
                }
            }
        }
        return ("/" + input.shown()).contains("/secret/")
                || forms.stream().anyMatch(form -> form.endsWith("secret"))
                || (input.isJutges() && isSecretAtJutge(input));
    }

    static boolean isSecretAtJutge(InputFile input) {
        return !PUBLIC_AT_JUTGE.matcher(input.fileName()).find();
    }
}
