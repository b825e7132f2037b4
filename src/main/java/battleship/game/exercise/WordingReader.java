package battleship.game.exercise;

import battleship.game.format.Format;
import battleship.game.parsing.Grid;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.game.wording.Wording;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.text.Text;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.io.yaml.Yaml;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the wording of a variant, and refuses one whose lines could not be told apart.
 *
 * @param given the keys that the teacher set
 */
record WordingReader(Format standard, Settings given) {
    private static final int LONGEST_LINE = 200;
    private static final List<String> SYMBOLS = List.of("ship", "water");
    private static final List<String> MAY_BE_EMPTY = List.of("prompt", "end");
    private static final Pattern BRACES = Pattern.compile("\\{[^{}]*}?|}");
    private static final Pattern NUMBERS_RUN_TOGETHER =
            Pattern.compile("\\{(cell|distance|player)}\\d*\\{(distance|player)}");

    Map<String, String> templates() throws UserException {
        Map<String, List<Slot>> keys = standard.variations().wording();
        given.refusingAllBut(String.join(" ", new TreeSet<>(keys.keySet())), "the wording of " + standard.name());
        Map<String, String> templates = new HashMap<>(standard.exercise().wording());
        for (Setting value : given.all()) {
            templates.put(
                    value.key(),
                    SYMBOLS.contains(value.key())
                            ? symbol(value)
                            : template(value, keys.getOrDefault(value.key(), List.of())));
        }
        return Map.copyOf(templates);
    }

    /** Writes every line that the wording can give, and reads it back. Some rules for comparing ignore letter case and spacing. */
    void refuseLikeLines(Format variant) throws UserException {
        Wording wording = variant.wording(Language.EN);
        if (!wording.ship().isEmpty() && wording.ship().equalsIgnoreCase(wording.water())) {
            throw alike("ship", "water", wording.ship());
        }
        Map<Kind, Pattern> patterns = new EnumMap<>(Kind.class);
        wording.phrases().forEach((kind, phrase) -> patterns.put(kind, phrase.pattern(wording.ships())));
        patterns.keySet().removeIf(Kind::isOfDrawing);
        List<String> values = !wording.ships().isEmpty()
                ? wording.ships()
                : IntStream.rangeClosed(1, 2 * Grid.LARGEST)
                        .mapToObj(Integer::toString)
                        .toList();
        for (Kind kind : wording.phrases().keySet()) {
            for (String value : values) {
                String line = wording.textOf(new Statement(kind, "a1", value));
                List<Kind> stated = patterns.entrySet().stream()
                        .filter(pattern -> pattern.getValue().matcher(line).matches())
                        .map(Map.Entry::getKey)
                        .toList();
                if (stated.size() > 1) {
                    throw alike(stated.get(0).key(), stated.get(1).key(), line);
                }
            }
        }
    }

    /** A text that a student can see all of, and print as part of one line. */
    static String oneLine(Setting value) throws UserException {
        String text = value.text();
        if (text.length() > LONGEST_LINE) {
            throw value.refusal("is past the limit of " + LONGEST_LINE + " characters");
        }
        if (text.contains(Yaml.UNREADABLE)) {
            throw value.refusal("has a letter that cannot be read; save the file as UTF-8");
        }
        if (!Text.composed(text).equals(text)) {
            throw value.refusal("has an accent that is stored apart from its letter, so the text would not match"
                    + " when a student types it; type it again, or copy '" + Escaper.of(Text.composed(text)) + "'");
        }
        if (!Escaper.of(text).equals(text)) {
            throw value.refusal(
                    "must be one line of visible characters and plain spaces, but is '" + Escaper.of(text) + "'");
        }
        if (!text.strip().equals(text)) {
            throw value.refusal(
                    "begins or ends with a space, which students could not see in the statement; remove it");
        }
        return text;
    }

    private static String template(Setting value, List<Slot> slots) throws UserException {
        String text = oneLine(value);
        if (text.isEmpty() && !MAY_BE_EMPTY.contains(value.key())) {
            throw value.refusal(
                    "is empty, but every move needs an answer; put quotes around a text that starts with # or !");
        }
        List<String> allowed = slots.stream().map(Slot::placeholder).toList();
        for (Matcher braces = BRACES.matcher(text); braces.find(); ) {
            if (!allowed.contains(braces.group())) {
                throw value.refusal(Escaper.quoted(braces.group()) + " is not a placeholder here; "
                        + (allowed.isEmpty()
                                ? "this line takes none"
                                : "this line takes " + String.join(" and ", allowed)));
            }
        }
        if (NUMBERS_RUN_TOGETHER.matcher(text).find()) {
            throw value.refusal("two numbers would run together; put a space between their placeholders");
        }
        return text;
    }

    private static String symbol(Setting value) throws UserException {
        String text = oneLine(value);
        if (text.codePointCount(0, text.length()) != 1) {
            throw value.unexpected("one character, in quotes");
        }
        return text;
    }

    /** The standard's lines differ, so the teacher set at least one of the two. */
    private UserException alike(String one, String other, String line) {
        return given.among(one + " " + other).stream()
                .max(Comparator.comparingInt(Setting::line))
                .orElseThrow()
                .refusal(one + " and " + other + " have the same wording, " + Escaper.quoted(line)
                        + "; they must differ in more than letter case and spacing");
    }
}
