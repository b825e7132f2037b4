package battleship.tournament.coach;

import battleship.grade.verdict.Verdict;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.tournament.play.Forfeit;
import battleship.tournament.play.PlayedGame;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts the forfeits of one bot in one kind of game, by their reasons. It takes the games in their order. */
public final class Forfeits {
    /** A bot can make up any number of errors. Forfeits for later reasons are only counted. */
    private static final int MOST_REASONS = 10;

    /** What the games were for. */
    public enum Stage {
        RANKING("game"),
        PLACING("fleet"),
        MATCH("head-to-head game");

        /** Those that tell nothing of any other student. */
        public static final Set<Stage> OF_ONE_STUDENT = Collections.unmodifiableSet(EnumSet.of(RANKING, PLACING));

        private final String noun;

        Stage(String noun) {
            this.noun = noun;
        }
    }

    private static final class Reason {
        final int number;
        final PlayedGame game;
        final Forfeit first;
        long count;

        Reason(int number, PlayedGame game, Forfeit first) {
            this.number = number;
            this.game = game;
            this.first = first;
        }
    }

    private final Stage stage;
    private final Map<String, Reason> reasons = new LinkedHashMap<>();
    private long games;
    private long count;
    private Verdict worst = Verdict.AC;

    public Forfeits(Stage stage) {
        this.stage = stage;
    }

    public void add(int number, PlayedGame game) {
        games++;
        Forfeit forfeit = game.forfeit();
        if (forfeit == null) {
            return;
        }
        count++;
        worst = Collections.max(List.of(worst, forfeit.cause().verdict()));
        if (reasons.size() < MOST_REASONS || reasons.containsKey(forfeit.what())) {
            reasons.computeIfAbsent(forfeit.what(), first -> new Reason(number, game, forfeit)).count++;
        }
    }

    public long count() {
        return count;
    }

    public Verdict worst() {
        return worst;
    }

    /** The most frequent first. {@code flush} is how the bot's language sends a line at once; empty if that is not known. */
    public List<BotFinding> findings(String flush) {
        return reasons.values().stream()
                .map(reason -> finding(reason, flush))
                .sorted(Comparator.comparingLong(BotFinding::count).reversed())
                .toList();
    }

    private BotFinding finding(Reason reason, String flush) {
        Forfeit forfeit = reason.first;
        boolean isShown = stage == Stage.RANKING && reason.game.wasPlayed();
        String first = !reason.game.wasPlayed()
                ? ""
                : (reason.count == 1 ? "That is " : "The first is ")
                        + (stage == Stage.MATCH ? "against another bot's fleet" : stage.noun) + " "
                        + Messages.number(reason.number) + ".";
        String text = Stream.of(
                        "It forfeits " + Messages.number(reason.count) + " of " + Messages.count(games, stage.noun)
                                + ", as it " + forfeit.what() + ".",
                        first,
                        forfeit.detail(),
                        forfeit.cause() == Forfeit.Cause.NO_ANSWER ? adviceToFlush(flush) : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
        return new BotFinding(
                true,
                forfeit.cause().code(),
                reason.count,
                Escaper.of(text),
                isShown
                        ? new BotFinding.Example(
                                reason.number, reason.game, reason.game.shots().size())
                        : null,
                forfeit.dialogue(),
                forfeit.log()
                        .lines()
                        .map(line -> Escaper.of(line.replace('\t', ' ')))
                        .toList());
    }

    private static String adviceToFlush(String flush) {
        return "Either it has missed the last line or not recognised it, or its answer is still in its buffer. Flush the output after each answer"
                + (flush.isEmpty() ? "." : ", as " + Escaper.inBackticks(flush) + " does.");
    }
}
