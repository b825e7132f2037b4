package battleship.cli.flags;

import battleship.game.wording.Language;
import picocli.CommandLine.Option;

/** The {@code --language} flag of the commands that write answers. */
public final class LanguageFlag {

    @Option(
            names = "--language",
            paramLabel = "LANG",
            description = "The wording of sonar answers: ${COMPLETION-CANDIDATES} (default: en).")
    public Language chosen = Language.EN;
}
