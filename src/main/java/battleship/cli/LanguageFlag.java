package battleship.cli;

import battleship.format.Language;
import picocli.CommandLine.Option;

/** The {@code --language} flag of the commands that write answers. */
final class LanguageFlag {

    @Option(
            names = "--language",
            paramLabel = "LANG",
            description = "The wording of sonar answers: ${COMPLETION-CANDIDATES} (default: en).")
    Language chosen = Language.EN;
}
