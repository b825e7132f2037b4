package battleship.engine;

/** One unit of work, with one place in the order of output. */
public sealed interface Job permits Match, Task {}
