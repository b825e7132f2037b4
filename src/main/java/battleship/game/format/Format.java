package battleship.game.format;

import battleship.game.mistakes.Mistake;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.CaseOpening;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Tokens;
import battleship.game.play.GameStepper;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.wording.Language;
import battleship.game.wording.Wording;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One judge's way to write a game and its answers, for the judge's own {@link Exercise} or a teacher's variant of it. */
public interface Format extends CaseOpening {

    Exercise exercise();

    /** Whether the exercise is the judge's own. */
    boolean isStandard();

    Variations variations();

    /** This format for another exercise. Only the registry calls it, so that equal exercises share one. */
    Format with(Exercise variant);

    @Override
    default String name() {
        return exercise().basedOn();
    }

    /** Starts reading a case. It reads only as much as the boards' setup needs. */
    MoveParser parser(Tokens tokens) throws BadInputException;

    OutputWriter outputWriter();

    default GameStepper stepper(Language language) {
        return new GameStepper(outputWriter(), wording(language));
    }

    /** Its words in each language that its judge sets it in, English among them. A teacher's own words count as English. */
    Map<Language, Wording> wordings();

    default Wording wording(Language language) {
        return Objects.requireNonNull(
                wordings().getOrDefault(language, wordings().get(Language.EN)));
    }

    /** A warning if {@code --language} asks for words that it does not have. */
    default Optional<String> warningFor(Language language) {
        return wordings().containsKey(language)
                ? Optional.empty()
                : Optional.of("warning: " + (isStandard() ? "" : "this variant of ") + name() + " has no "
                        + language.inEnglish() + " wording, so --language " + language
                        + " does not change its answers");
    }

    /** How many placements every case begins with. */
    default int fleetSize() {
        return 0;
    }

    /** Whether its judge compares word by word, by Kattis's rule. Its variants then do too, unless they say otherwise. */
    default boolean isKattisProblem() {
        return false;
    }

    Explainer explainer();

    /** The rules, the input and the output, in Markdown for students. It settles the {@code open} situations, or else rules them out. */
    String rules(Language language, boolean open);

    InputValidator validator();

    CaseGenerator generator();

    List<Mistake> mistakes();

    /** A move as the judge's own files write it, without a line end. */
    String textOf(Move move);

    /** What the judge's own files have above the moves. */
    default String heading(Setup setup, int moves) {
        return "";
    }

    /** A move's line in such a file, with what follows it, where moves count from 1. */
    default String lineOf(Move move, int number) {
        return textOf(move) + "\n";
    }

    /** The language that most of an output is worded in, in any letter case; English if it shows none. */
    default Language languageOf(String output) {
        if (wordings().size() == 1) {
            return Language.EN;
        }
        String lower = output.toLowerCase(Locale.ROOT);
        Map<Language, Integer> uses = new EnumMap<>(Language.class);
        wordings().forEach((language, wording) -> uses.put(language, wording.usesIn(lower)));
        return Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
