package battleship.suite.problem;

/** A setting of a grading in words, and the file or flag that it came from. */
public record Origin(String setting, String value, String source) {}
