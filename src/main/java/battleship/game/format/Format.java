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
import battleship.io.Lazy;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One judge's way to write a game and its answers, for the judge's own {@link Exercise} or a teacher's variant of it. */
public abstract class Format implements CaseOpening {
    private final Exercise exercise;
    private final boolean standard;
    private final Map<Language, Wording> wordings;
    private final Lazy<CaseGenerator> generator = new Lazy<>(this::newGenerator);
    private final Lazy<List<Mistake>> mistakes = new Lazy<>(this::newMistakes);

    /** The {@code wordings} are for each language that its judge sets it in, English among them. A teacher's own words count as English. */
    protected Format(Exercise exercise, Exercise judges, Map<Language, Wording> wordings) {
        this.exercise = exercise;
        // The same object is not compared further, which spares every start the linking of a record's equals.
        this.standard = Objects.equals(exercise, judges);
        this.wordings = wordings;
    }

    public abstract Variations variations();

    /** This format for another exercise. Only the registry calls it, so that equal exercises share one. */
    public abstract Format with(Exercise variant);

    /** Starts reading a case. It reads only as much as the boards' setup needs. */
    public abstract MoveParser parser(Tokens tokens) throws BadInputException;

    public abstract OutputWriter outputWriter();

    public abstract Explainer explainer();

    public abstract InputValidator validator();

    /** The rules, the input and the output, in Markdown for students. It settles the {@code open} situations, or else rules them out. */
    public abstract String rules(Language language, boolean open);

    /** A move as the judge's own files write it, without a line end. */
    public abstract String textOf(Move move);

    protected abstract CaseGenerator newGenerator();

    protected abstract List<Mistake> newMistakes();

    /** How many placements every case begins with. */
    public int fleetSize() {
        return exercise.fleet().size();
    }

    /** Whether its judge compares word by word, by Kattis's rule. Its variants then do too, unless they say otherwise. */
    public boolean isKattisProblem() {
        return false;
    }

    /** What the judge's own files have above the moves. */
    public String heading(Setup setup, int moves) {
        return "";
    }

    /** A move's line in such a file, with what follows it, where moves count from 1. */
    public String lineOf(Move move, int number) {
        return textOf(move) + "\n";
    }

    @Override
    public final String name() {
        return exercise.basedOn();
    }

    public final Exercise exercise() {
        return exercise;
    }

    /** Whether the exercise is the judge's own. */
    public final boolean isStandard() {
        return standard;
    }

    public final CaseGenerator generator() {
        return generator.get();
    }

    public final List<Mistake> mistakes() {
        return mistakes.get();
    }

    public final GameStepper stepper(Language language) {
        return new GameStepper(outputWriter(), wording(language));
    }

    public final Map<Language, Wording> wordings() {
        return wordings;
    }

    public final Wording wording(Language language) {
        return Objects.requireNonNull(wordings.getOrDefault(language, wordings.get(Language.EN)));
    }

    /** A warning if {@code --language} asks for words that it does not have. */
    public final Optional<String> warningFor(Language language) {
        return wordings.containsKey(language)
                ? Optional.empty()
                : Optional.of("warning: " + (standard ? "" : "this variant of ") + name() + " has no "
                        + language.inEnglish() + " wording, so --language " + language
                        + " does not change its answers");
    }

    /** The language that most of an output is worded in, in any letter case; English if it shows none. */
    public final Language languageOf(String output) {
        if (wordings.size() == 1) {
            return Language.EN;
        }
        String lower = output.toLowerCase(Locale.ROOT);
        Map<Language, Integer> uses = new EnumMap<>(Language.class);
        wordings.forEach((language, wording) -> uses.put(language, wording.usesIn(lower)));
        return Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
