package battleship.format;

import battleship.text.Note;
import java.util.List;

/** The moves of a case that were ready to be played together. */
public record Batch(List<Turn> turns, List<Note> warnings, Ending ending) {}
