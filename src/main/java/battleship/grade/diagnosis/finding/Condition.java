package battleship.grade.diagnosis.finding;

import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.situation.Feature;
import battleship.game.situation.Situation;
import battleship.game.wording.Language;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** That a feature's value lies from {@code least} to {@code most}. */
public record Condition(Feature feature, int least, int most) {
    private static final int LOWEST = Situation.ABSENT + 1;

    /** The tightest conditions that hold in all of these situations. */
    public static List<Condition> sharedBy(List<Situation> situations) {
        List<Condition> shared = new ArrayList<>();
        for (Feature feature : Feature.values()) {
            IntSummaryStatistics values =
                    situations.stream().mapToInt(one -> one.valueOf(feature)).summaryStatistics();
            if (values.getMin() == Situation.ABSENT) {
                continue;
            }
            if (values.getMin() == values.getMax()) {
                equalTo(feature, values.getMin()).ifPresent(shared::add);
            }
            if (Set.of(Feature.Scale.NUMBER, Feature.Scale.ROW, Feature.Scale.COLUMN)
                    .contains(feature.scale)) {
                shared.add(new Condition(feature, values.getMin(), Integer.MAX_VALUE));
                shared.add(new Condition(feature, LOWEST, values.getMax()));
            }
        }
        return shared;
    }

    /** Empty if there are no words for it. */
    private static Optional<Condition> equalTo(Feature feature, int value) {
        return feature.hasWordsFor(value) ? Optional.of(new Condition(feature, value, value)) : Optional.empty();
    }

    public boolean holdsIn(Situation situation) {
        int value = situation.valueOf(feature);
        return least <= value && value <= most;
    }

    /** A bound fails only on a value beyond it. Where there is no value, something else is lacking. */
    public boolean failsIn(Situation situation) {
        return !holdsIn(situation) && !(isBound() && situation.valueOf(feature) == Situation.ABSENT);
    }

    /** A bound is fitted to the evidence, so it holds by chance more easily. */
    public boolean isBound() {
        return least != most;
    }

    public String text(Format format) {
        int value = least == LOWEST ? most : least;
        String number = isBound() ? least == LOWEST ? " or less" : " or more" : "";
        String line = isBound() ? least == LOWEST ? " or an earlier one" : " or a later one" : "";
        Explainer explainer = format.explainer();
        return switch (feature.scale) {
            case FLAG -> value == 1 ? feature.clause : feature.opposite;
            case NUMBER -> feature.clause.formatted(value + number);
            case ROW -> feature.clause.formatted(explainer.rowName(value) + line);
            case COLUMN -> feature.clause.formatted(explainer.columnName(value) + line);
            case SHIP ->
                feature.clause.formatted(format.wording(Language.EN).ships().get(value));
            case BOARD -> feature.clause.formatted(explainer.boardName(value).toLowerCase(Locale.ROOT));
        };
    }
}
