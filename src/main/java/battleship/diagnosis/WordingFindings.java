package battleship.diagnosis;

import battleship.checker.Checker;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.Statement.Kind;
import battleship.io.Messages;
import battleship.reading.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up a program's slips, and tells each sort once, with an example and a count. */
final class WordingFindings {
    private static final int MOST_OF_A_TYPE = 3;
    private static final Set<Slip.Type> ENDLESS_SORTS =
            Set.of(Slip.Type.UNREADABLE, Slip.Type.WORDS, Slip.Type.EXTRA_TEXT);
    private static final Map<String, String> MARKS = Map.of(
            ".",
            "full stop",
            ",",
            "comma",
            "!",
            "exclamation mark",
            "?",
            "question mark",
            ":",
            "colon",
            ";",
            "semicolon",
            "_",
            "underscore");

    private static final Map<Format, Map<Slip.Key, Mistake>> KNOWN = new ConcurrentHashMap<>();

    private final Map<Slip.Key, Slip> slips = new LinkedHashMap<>();
    private final Map<Slip.Key, Mistake> known = new HashMap<>();
    private final long answers;

    /** Of all the program's outputs, which are in these formats and hold so many answers. */
    WordingFindings(Collection<Slip> found, Collection<Format> formats, long answers) {
        found.forEach(slip -> slips.put(slip.key(), slip));
        found.stream().filter(slip -> slip.key().type() == Slip.Type.UNREADABLE).forEach(this::addToExtraText);
        formats.forEach(format -> known.putAll(KNOWN.computeIfAbsent(format, WordingFindings::knownIn)));
        this.answers = answers;
    }

    /** Text that mostly stands where no answer is due is a greeting or the like, and took an answer's place by chance. */
    private void addToExtraText(Slip unreadable) {
        Slip extra = slips.get(Slip.Type.EXTRA_TEXT.of(unreadable.key().detail()));
        if (extra != null && unreadable.key().other().isEmpty() && extra.count() > unreadable.count()) {
            slips.remove(unreadable.key());
            slips.put(
                    extra.key(),
                    extra.plus(new Slip(
                            extra.key(),
                            unreadable.printed(),
                            "",
                            unreadable.count(),
                            0,
                            Set.of(Slip.Place.MIDDLE),
                            unreadable.varies())));
        }
    }

    /** Each known mistake in wording, by the slips that it makes. */
    private static Map<Slip.Key, Mistake> knownIn(Format format) {
        Map<Slip.Key, Mistake> known = new HashMap<>();
        GameRecord game = format.generator().builtCases().get(0).game();
        for (Mistake mistake : format.mistakes()) {
            for (Mistake.Variant variant : mistake.variants()) {
                game.answer(List.of(variant), Language.EN)
                        .map(text -> Reading.of(game, text))
                        .filter(reading -> reading.alignment().isRight())
                        .map(reading ->
                                SlipFinder.find(reading, format, Language.EN, Checker.of(Checker.Rule.EXACT), false))
                        // Text that could not be read as prompts tells nothing of the mistake.
                        .filter(slips ->
                                slips.stream().noneMatch(slip -> slip.key().type() == Slip.Type.EXTRA_TEXT))
                        .ifPresent(slips -> slips.forEach(slip -> known.put(slip.key(), mistake)));
            }
        }
        return known;
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        for (Slip.Type type : Slip.Type.values()) {
            List<Slip> ofType = slips.values().stream()
                    .filter(slip -> slip.key().type() == type)
                    .sorted(Comparator.comparingLong(slip -> -slip.count()))
                    .collect(Collectors.toCollection(ArrayList::new));
            while (ofType.size() > MOST_OF_A_TYPE && ENDLESS_SORTS.contains(type)) {
                Slip last = ofType.remove(MOST_OF_A_TYPE);
                Slip both = ofType.get(MOST_OF_A_TYPE - 1).plus(last);
                ofType.set(
                        MOST_OF_A_TYPE - 1,
                        new Slip(type.of(), both.printed(), both.wanted(), both.count(), 0, both.places(), true));
            }
            ofType.forEach(slip -> findings.add(new Finding(Finding.Kind.WORDING, sentence(slip), mistakeOf(slip))));
        }
        return findings;
    }

    /** A full stop that only the game's last line lacks is not the known mistake. */
    private @Nullable Mistake mistakeOf(Slip slip) {
        return slip.key().type() == Slip.Type.MARK_MISSING && slip.answers() == 0 ? null : known.get(slip.key());
    }

    private String sentence(Slip slip) {
        String detail = slip.key().detail();
        String other = slip.key().other();
        String count = " (" + Finding.times(slip.count()) + ").";
        String example = ": " + Finding.quoted(slip.printed()) + " should be " + Finding.quoted(slip.wanted()) + count;
        boolean always = slip.answers() == answers && answers > 1;
        return switch (slip.key().type()) {
            case NOTHING -> "The program prints no text at all in " + Messages.count(slip.count(), "case") + ".";
            case NOT_TEXT ->
                "In " + Messages.count(slip.count(), "failed case")
                        + " the output holds NUL bytes, as UTF-16 or binary data does. It should be plain text.";
            case LANGUAGE ->
                (always ? "The answers" : "Answers") + " are in " + detail
                        + (always ? "; the tests ask for " : " in cases that ask for ") + other + example;
            case UNREADABLE -> unreadable(slip) + count;
            case NO_DRAWING ->
                "No drawing of the board can be read; it should have rows such as " + Finding.quoted(slip.wanted())
                        + count;
            case WORDS -> words(detail, other) + example;
            case MARK_MISSING ->
                "The " + mark(detail) + " is missing"
                        + (always ? (other.equals(LineSlips.AT_THE_END) ? " after" : " in") + " every answer" : "")
                        + example;
            case MARK_ADDED -> "There is an extra " + mark(detail) + (always ? " in every answer" : "") + example;
            case ACCENTS ->
                "The accents look the same, but are made of other characters, as in " + Finding.quoted(slip.wanted())
                        + "; copy the text from the statement" + count;
            case LETTER_CASE -> "Capital and small letters differ" + in(detail) + example;
            case SPACING -> "The spacing differs" + in(detail) + example;
            case DRAWN_OTHERWISE -> "The characters differ" + in(detail) + example;
            case OTHER_PROMPT ->
                slip.wanted().isEmpty()
                        ? "There is a prompt too many: " + Finding.quoted(slip.printed()) + count
                        : "A prompt names the wrong ship" + example;
            case LINE_MISSING -> missing(Kind.valueOf(detail), slip.wanted()) + count;
            case EXTRA_TEXT ->
                (isInBothRoles(detail)
                                ? "The program prints " + textOf(slip) + " elsewhere too, where it may be extra text"
                                : extra(slip, always))
                        + count;
            case LINE_END_MISSING -> "No line end is printed after " + detail + Finding.quoted(slip.printed()) + count;
            case BLANK_LINE ->
                "A blank line too many is printed "
                        + (slip.wanted().isEmpty()
                                ? "at the start"
                                : "after a line such as " + Finding.quoted(slip.wanted()))
                        + count;
            case TRAILING_SPACE ->
                "White space is left at the end of a line, as in " + Finding.quoted(slip.printed()) + count;
            case CARRIAGE_RETURN ->
                "Lines end in a carriage return and a line feed, where a line feed alone is asked for" + count;
            case KATTIS_ACCEPTS ->
                "Kattis, whose exercise this is, would accept the output of "
                        + Messages.count(slip.count(), "failed case")
                        + ", as it minds neither letter case nor how words are spaced. `--compare kattis` judges as it does.";
        };
    }

    /** Text that fills an answer's place in some outputs and none in others may be an answer or not, so neither is claimed. */
    private boolean isInBothRoles(String shape) {
        return slips.containsKey(Slip.Type.EXTRA_TEXT.of(shape)) && slips.containsKey(Slip.Type.UNREADABLE.of(shape));
    }

    private static String textOf(Slip slip) {
        return (slip.varies() ? "text such as " : "") + Finding.quoted(slip.printed());
    }

    private String unreadable(Slip slip) {
        String text = textOf(slip);
        String where = "an answer such as " + Finding.quoted(slip.wanted()) + " is due";
        return isInBothRoles(slip.key().detail())
                ? "Where " + where + ", the program prints only " + text
                : "The program prints " + text + " where " + where
                        + ". That cannot be read as one answer, so we cannot tell whether the outcome is right";
    }

    private static String words(String lacking, String added) {
        if (lacking.equals(LineSlips.A_CELL) && added.isEmpty()) {
            return "The cell is missing from the answer";
        }
        if (Stream.of(LineSlips.A_CELL, LineSlips.A_NUMBER).anyMatch((lacking + added)::contains)
                || (lacking + added).isEmpty()) {
            return "The words differ";
        }
        if (added.isEmpty() || lacking.isEmpty()) {
            return Finding.quoted(lacking + added) + (added.isEmpty() ? " is missing" : " should not be there");
        }
        return Finding.quoted(added) + " is printed for " + Finding.quoted(lacking);
    }

    private static String missing(Kind kind, String wanted) {
        return switch (kind) {
            case BLANK -> "The blank line after the board is missing";
            case HEADER -> "The line " + Finding.quoted(wanted) + " is missing above the board";
            default ->
                "A prompt is missing, or is in other words: there should be a line such as " + Finding.quoted(wanted);
        };
    }

    private static String extra(Slip slip, boolean beforeEveryAnswer) {
        String where = beforeEveryAnswer
                ? " before each answer"
                : slip.places().equals(Set.of(Slip.Place.START))
                        ? " at the start"
                        : slip.places().equals(Set.of(Slip.Place.END)) ? " at the end" : "";
        return (slip.varies() ? "Extra text such as " : "The extra text ") + Finding.quoted(slip.printed())
                + " is printed" + where;
    }

    private static String mark(String mark) {
        return MARKS.getOrDefault(mark, Finding.quoted(mark));
    }

    private static String in(String part) {
        return part.equals("lines") ? "" : " in " + part;
    }
}
