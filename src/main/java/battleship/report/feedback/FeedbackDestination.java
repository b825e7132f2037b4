package battleship.report.feedback;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a class's feedback is written. */
public interface FeedbackDestination {
    /** Feedback that cannot be written costs nobody else theirs, as far as that can be helped. */
    void write(Stream<Feedback> all) throws IOException;

    /** What to tell the teacher in the end. */
    List<String> remarks();

    /** What an interruption means for it, if it is no one file. Any thread may ask. */
    Optional<String> progress();
}
