package battleship.judge;

import battleship.submission.Student;
import java.util.List;

/**
 * A submission whose candidates have been built.
 *
 * @param contenders at least one; what could not be read or built is among them, with its reason
 * @param setAside the tests and old copies that were passed over
 * @param untried what else may be the program, and why it cannot be tried
 */
record LoadedSubmission(
        Student student, List<String> files, List<Contender> contenders, List<String> setAside, List<String> untried) {}
