package battleship.game.format;

import battleship.game.wording.Phrase;
import java.util.List;
import java.util.Map;

/**
 * What {@code exercise.yaml} may say of one format.
 *
 * @param settings its keys, besides those that every format has, with spaces between them
 * @param wording each key of its wording, with the placeholders that its template may have
 */
public record Variations(String settings, Map<String, List<Phrase.Slot>> wording) {}
