package battleship.game.format;

import battleship.game.wording.Phrase;
import java.util.List;

/**
 * What {@code exercise.yaml} may say of one format.
 *
 * @param settings its keys, besides those that every format has
 * @param wording the keys of its wording, in the order that a game shows them
 */
public record Variations(List<String> settings, List<Variations.Words> wording) {
    /** A key of the wording, and the placeholders that its template may have. */
    public record Words(String key, List<Phrase.Slot> slots) {
        public static Words of(String key, Phrase.Slot... slots) {
            return new Words(key, List.of(slots));
        }
    }
}
