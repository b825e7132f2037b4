package battleship.cli;

import battleship.io.Shutdown;
import battleship.io.console.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a command says if Ctrl-C or a signal ends it. It speaks last, when no file can change any more. */
final class InterruptionNotice implements AutoCloseable {
    private volatile Supplier<Stream<String>> lines = Stream::empty;

    InterruptionNotice(Console console) {
        Shutdown.cleanUpOnExit(() -> lines.get().forEach(console::printLastError));
    }

    /** Sets what it would say from now on, which another thread will ask for. */
    void says(Supplier<Stream<String>> news) {
        lines = news;
    }

    static Stream<String> leftAsTheyWere(List<Path> files) {
        String names = files.stream().map(Path::toString).collect(Collectors.joining(", "));
        return files.isEmpty()
                ? Stream.empty()
                : Stream.of("Not written, and left as " + (files.size() == 1 ? "it was: " : "they were: ") + names);
    }

    /** A command that fails because its files are being removed has still been interrupted. */
    @Override
    public void close() {
        if (!Shutdown.hasBegun()) {
            lines = Stream::empty;
        }
    }
}
