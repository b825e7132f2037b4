package battleship.program.submission;

import battleship.program.build.SourceFiles;
import java.util.List;

/**
 * What a submission holds.
 *
 * @param files as they were handed in
 * @param programs those that may be the student's program, the likeliest first
 * @param setAside the tests, old copies and earlier uploads that could be started; none of them is ever graded
 * @param unread why each archive that may hold the program could not be read
 * @param untried what else may be the program, and why it cannot be tried
 */
public record Candidates(
        List<String> files,
        List<Candidate> programs,
        List<Candidate> setAside,
        List<String> unread,
        List<String> untried) {

    /**
     * A program to try.
     *
     * @param entry the file that it starts in, as that was handed in
     * @param label what tells it from the others
     * @param earlierUpload only the time of its upload speaks against it
     */
    public record Candidate(String entry, String label, boolean earlierUpload, SourceFiles source) {}
}
