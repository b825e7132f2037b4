package battleship.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.format.TypedCase;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.picture.Replay;
import battleship.game.wording.Language;
import battleship.io.console.Console;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;

/** One case that a person types. Stdout gets the judge's output, and stderr the board and what to type next. */
public record TerminalGame(List<Format> formats, Language language, Console console) {
    public AnswerStatus play(InputStream stdin) throws IOException {
        TypedCase typed = TypedCase.empty(formats, language);
        console.printError("Type one move a line. Ctrl-D ends the game.");
        console.print(typed.answer());
        ask(typed);
        BufferedReader lines = new BufferedReader(new InputStreamReader(stdin, UTF_8));
        for (String line; typed.request().isPresent() && (line = lines.readLine()) != null; ask(typed)) {
            try {
                typed = show(typed, typed.with(line, language));
            } catch (BadInputException bad) {
                console.printError("That line was not played: "
                        + bad.missing()
                                .map(missing -> "it lacks " + missing)
                                .orElse(bad.problem().message()) + ".");
            }
        }
        typed.lack().ifPresent(lack -> console.printError("<stdin>: " + lack));
        return typed.lack().isPresent() ? AnswerStatus.REFUSED : AnswerStatus.ANSWERED;
    }

    private void ask(TypedCase typed) {
        if (typed.formats().size() == 1) {
            typed.request().ifPresent(request -> console.printError("Type " + request + "."));
            return;
        }
        console.printError("The first line tells which game is played.");
        for (Format format : typed.formats()) {
            TypedCase.empty(List.of(format), language)
                    .request()
                    .ifPresent(request -> console.printError("  For " + format.name() + ", type " + request + "."));
        }
    }

    /** The answer comes after the board, so that it stands next to the next request. */
    private TypedCase show(TypedCase before, TypedCase after) throws IOException, BadInputException {
        if (after.moves() > before.moves()) {
            after.formats().get(0).warningFor(language).ifPresent(console::printErrorOnce);
            console.printError("");
            Input text = Input.stored(new ByteArrayInputStream(after.text().getBytes(UTF_8)));
            Replay.lastBoard(new CaseReader(text, after.formats())).forEach(console::printError);
            console.printError("");
        }
        console.print(after.answer().substring(before.answer().length()));
        after.warnings()
                .forEach(warning -> console.printError(warning.asWarning().message()));
        return after;
    }
}
