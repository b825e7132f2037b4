package battleship.report;

import battleship.grade.verdict.Verdict;
import battleship.program.submission.Student;
import battleship.suite.score.Score;
import java.util.Optional;

/**
 * What a gradebook needs to know of one student.
 *
 * @param score empty if they have none yet
 */
public record Mark(Student student, Optional<Score> score, Verdict worst) {}
