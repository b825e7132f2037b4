package battleship.grade.diagnosis.proof;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.format.registry.Formats;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Language;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A program that is put together from faults, so that the truth about each of its lines is known. */
final class FaultyProgram {
    enum Fault {
        KNOWN_MISTAKE,
        WRONG_NOW_AND_THEN,
        OWN_WORDS,
        CAPITALS,
        PROMPT,
        GREETING,
        DEBUG_LINES,
        SKIPS_A_KIND,
        SKIPS_NOW_AND_THEN,
        REPEATS_NOW_AND_THEN,
        CRASH
    }

    /**
     * A line of its output.
     *
     * @param meant what it stands for; null if it is extra text
     */
    record Line(int start, String text, AnswerLine meant) {}

    record Output(List<Line> lines, boolean crashed) {
        String text() {
            return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        }

        Line at(int place) {
            return lines.stream()
                    .filter(line -> line.start() <= place)
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
        }
    }

    private static final Map<Kind, String> OWN_WORDS = Map.of(
            Kind.MISS, "Nothing was hit",
            Kind.HIT, "Boom, no miss",
            Kind.SUNK, "Glub glub",
            Kind.WIN, "All over",
            Kind.PLACED, "Yes",
            Kind.REFUSED, "That is not True",
            Kind.END, "Game over");

    final Format format;
    final Set<Fault> faults = EnumSet.noneOf(Fault.class);
    final Mistake mistake;

    private final List<Mistake.Variant> variants;
    private final Set<Kind> reworded = EnumSet.noneOf(Kind.class);
    private final Kind skipped;
    private final long seed;
    private final int rarity;
    private final Map<GameRecord, Output> outputs = new HashMap<>();

    FaultyProgram(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.seed = seed;
        this.format =
                Formats.named(any(List.of("solo", "sonar", "duel"), random)).orElseThrow();
        IntStream.rangeClosed(0, random.nextInt(4)).forEach(i -> faults.add(any(List.of(Fault.values()), random)));
        this.mistake = any(format.mistakes().stream().filter(one -> !one.open()).toList(), random);
        this.variants = has(Fault.KNOWN_MISTAKE) ? List.of(any(mistake.variants(), random)) : List.of();
        Stream.of(Kind.values())
                .filter(kind -> has(Fault.OWN_WORDS) && OWN_WORDS.containsKey(kind) && random.nextBoolean())
                .forEach(reworded::add);
        this.skipped = any(List.of(Kind.MISS, Kind.HIT, Kind.SUNK, Kind.REFUSED, Kind.END), random);
        this.rarity = any(List.of(3, 12, 60), random);
    }

    boolean has(Fault fault) {
        return faults.contains(fault);
    }

    SimulatedProgram simulated() {
        return new SimulatedProgram(game -> on(game).text(), game -> on(game).crashed());
    }

    Output on(GameRecord game) {
        return outputs.computeIfAbsent(game, this::play);
    }

    @Override
    public String toString() {
        return seed + " " + format.name() + " " + faults + " " + mistake.code() + " " + reworded + " " + skipped + " "
                + rarity;
    }

    private Output play(GameRecord game) {
        Random chance = new Random(seed + game.text().hashCode());
        List<Line> lines = new ArrayList<>();
        if (has(Fault.GREETING)) {
            add(lines, "Welcome! Hit or miss?", null);
        }
        List<AnswerLine> answer = game.lines(variants).orElse(null);
        for (AnswerLine line : answer == null ? List.<AnswerLine>of() : answer) {
            boolean isAnswer = line.statement().kind().isAnswer();
            Predicate<Fault> strikes = fault -> isAnswer && has(fault) && chance.nextInt(rarity) == 0;
            if (strikes.test(Fault.CRASH) && chance.nextInt(4) == 0) {
                return new Output(lines, true);
            }
            if (isAnswer && has(Fault.DEBUG_LINES) && (rarity == 3 || chance.nextInt(5) == 0)) {
                add(lines, "move " + line.move() + " hit = False", null);
            }
            if (!(has(Fault.SKIPS_A_KIND) && line.statement().kind() == skipped)
                    && !strikes.test(Fault.SKIPS_NOW_AND_THEN)) {
                AnswerLine meant = strikes.test(Fault.WRONG_NOW_AND_THEN)
                        ? new AnswerLine(line.move(), otherThan(line.statement()))
                        : line;
                IntStream.rangeClosed(0, strikes.test(Fault.REPEATS_NOW_AND_THEN) ? 1 : 0)
                        .forEach(i -> add(lines, textOf(meant.statement()), meant));
            }
        }
        return new Output(lines, answer == null);
    }

    private String textOf(Statement said) {
        String text = reworded.contains(said.kind())
                ? (said.subject() + " " + OWN_WORDS.get(said.kind()) + " " + said.value()).strip()
                : format.wording(Language.EN).textOf(said);
        if (!said.kind().isAnswer()) {
            return text;
        }
        return (has(Fault.PROMPT) ? "Your shot: " : "") + (has(Fault.CAPITALS) ? text.toUpperCase(Locale.ROOT) : text);
    }

    private Statement otherThan(Statement right) {
        boolean isSonar = format.name().equals("sonar");
        return switch (right.kind()) {
            case PLACED -> Statement.of(Kind.REFUSED);
            case REFUSED -> Statement.of(Kind.PLACED);
            case MISS ->
                isSonar
                        ? new Statement(Kind.MISS, right.subject(), right.value() + "0")
                        : new Statement(Kind.HIT, right.subject(), format.name().equals("solo") ? "carrier" : "");
            default -> new Statement(Kind.MISS, right.subject(), isSonar ? "1" : "");
        };
    }

    private static void add(List<Line> lines, String text, AnswerLine meant) {
        Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        lines.add(new Line(last == null ? 0 : last.start() + last.text().length() + 1, text, meant));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
