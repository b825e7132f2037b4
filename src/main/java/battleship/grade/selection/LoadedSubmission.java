package battleship.grade.selection;

import battleship.program.submission.Candidates;
import battleship.program.submission.Student;
import java.util.List;

/**
 * A submission whose candidates have been built.
 *
 * @param tried at least one; what could not be read or built is among them, with its reason
 * @param setAside the tests, old copies and earlier uploads that were passed over, which are not built yet
 * @param untried what else may be the program, and why it cannot be tried
 */
record LoadedSubmission(
        Student student,
        List<String> files,
        List<TriedProgram> tried,
        List<Candidates.Candidate> setAside,
        List<String> untried) {}
