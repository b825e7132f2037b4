package battleship.program.download;

import battleship.io.text.Text;
import battleship.program.submission.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How one platform names the files in its download. */
interface Layout {
    /** Makes submissions of the entries that it recognises, and removes those from the list. */
    List<Submission> take(List<Path> entries) throws IOException;

    record Entry(Path path, Matcher name) {}

    /** Removes the entries whose names match, and returns them grouped by their student. */
    static Collection<List<Entry>> takeMatching(List<Path> entries, Pattern name, Function<Matcher, String> student) {
        Map<String, List<Entry>> groups = new LinkedHashMap<>();
        entries.removeIf(path -> {
            Matcher match = name.matcher(nameOf(path));
            return match.matches()
                    && groups.computeIfAbsent(student.apply(match), first -> new ArrayList<>())
                            .add(new Entry(path, match));
        });
        return groups.values();
    }

    static String nameOf(Path path) {
        return Text.composed(String.valueOf(path.getFileName()));
    }
}
