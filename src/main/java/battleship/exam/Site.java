package battleship.exam;

import battleship.cases.Scratch;
import battleship.contain.Lanes;
import battleship.contain.Limits;
import battleship.contain.Runner;
import battleship.program.Builder;
import battleship.program.Venue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A place to hold an exam. It is opened once the questions are set. */
public interface Site {

    /** Opens it for programs that must not be able to read the {@code secrets}. */
    Venue open(List<Path> secrets) throws IOException;

    static Builder here(Limits limits, Sandboxing sandboxing, List<Path> secrets, Consumer<String> warnings)
            throws IOException {
        Path folder = Scratch.folder();
        List<Path> hidden = Stream.concat(secrets.stream(), Scratch.all().stream())
                .distinct()
                .toList();
        return new Builder(new Lanes(new Runner(sandboxing.confinement(hidden, warnings), folder), limits), folder);
    }
}
