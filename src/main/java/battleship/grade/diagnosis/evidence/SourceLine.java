package battleship.grade.diagnosis.evidence;

/** A line of a student's program, counted from 1. The file's name has no folders. */
public record SourceLine(String file, int line) {}
