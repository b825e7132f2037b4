package battleship.engine;

import battleship.format.Batch;
import battleship.rules.Setup;

/** A game that is ready to start. As a job of its own it bypasses the collector, so it may end in any order. */
public record Bout(Setup setup, Batch opening, Player player) implements Job {}
