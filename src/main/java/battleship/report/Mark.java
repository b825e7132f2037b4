package battleship.report;

import battleship.grade.verdict.Verdict;
import battleship.program.submission.Student;
import battleship.suite.score.Score;
import java.util.List;
import java.util.Optional;

/**
 * What a gradebook needs to know of one student.
 *
 * @param score empty if they have none yet
 * @param remarks what the student may be told is wrong with their program, a paragraph each
 */
public record Mark(Student student, Optional<Score> score, Verdict worst, List<String> remarks) {}
