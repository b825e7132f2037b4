package battleship.engine;

import battleship.format.Batch;
import battleship.rules.Setup;

/** A game whose player is at hand. It reads nothing and writes nothing, so it may end in any order. */
public record Bout(Setup setup, Batch opening, Player player) implements Job {}
