package battleship.engine;

/** One unit of work. */
public sealed interface Job permits Match, Task, Bout {}
