package battleship.program.download;

import battleship.io.error.UserException;
import battleship.io.text.Text;
import battleship.io.yaml.Yaml;
import battleship.io.yaml.YamlEvents;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Gradescope: folders {@code submission_111}, whose submitters are named in a YAML file. Each of a group gets a row. */
final class GradescopeLayout implements Layout {
    private static final String METADATA = "submission_metadata.yml";

    @Override
    public List<Submission> take(List<Path> entries) throws IOException {
        Optional<Path> metadata =
                entries.stream().filter(entry -> entry.endsWith(METADATA)).findFirst();
        if (metadata.isEmpty()) {
            return List.of();
        }
        entries.remove(metadata.get());
        Map<String, List<Map<String, String>>> submitters = read(metadata.get());
        List<Submission> submissions = new ArrayList<>();
        for (Path entry : entries) {
            for (Map<String, String> submitter : submitters.getOrDefault(Layout.nameOf(entry), List.of())) {
                String email = submitter.get(":email");
                String name = submitter.getOrDefault(":name", Objects.requireNonNullElse(email, Layout.nameOf(entry)));
                Student student = Student.on(Platform.GRADESCOPE, name, submitter.getOrDefault(":sid", email));
                submissions.add(Submission.of(student.withEmail(email), List.of(Upload.of(entry))));
            }
        }
        entries.removeIf(entry ->
                !submitters.getOrDefault(Layout.nameOf(entry), List.of()).isEmpty());
        return submissions;
    }

    /** The file also holds every earlier result, with Ruby's own tags, so it is streamed and not loaded. */
    private static Map<String, List<Map<String, String>>> read(Path file) throws IOException {
        Map<String, List<Map<String, String>>> submitters = new HashMap<>();

        try (InputStream bytes = Files.newInputStream(file);
                Reader text = Text.reader(bytes)) {
            Iterator<Event> events = new YamlEvents(text);
            while (events.hasNext()) {
                if (events.next() instanceof CollectionStartEvent) {
                    while (events.next() instanceof ScalarEvent submission) {
                        submitters.put(submission.getValue(), submittersIn(events));
                    }
                }
            }
        } catch (YamlEngineException | NumberFormatException e) {
            throw new UserException(Yaml.problem(e).in(METADATA));
        } catch (NoSuchElementException otherShape) {
            throw new UserException(METADATA + ": expected each submission with its :submitters");
        }
        return submitters;
    }

    private static List<Map<String, String>> submittersIn(Iterator<Event> events) {
        List<Map<String, String>> submitters = new ArrayList<>();
        if (events.next() instanceof CollectionStartEvent) {
            while (events.next() instanceof ScalarEvent key) {
                Event value = events.next();
                if (key.getValue().equals(":submitters") && value instanceof CollectionStartEvent) {
                    while (events.next() instanceof CollectionStartEvent) {
                        submitters.add(fields(events));
                    }
                } else {
                    skip(value, events);
                }
            }
        }
        return submitters;
    }

    /** The rest of a mapping, without its empty values. */
    private static Map<String, String> fields(Iterator<Event> events) {
        Map<String, String> fields = new HashMap<>();
        while (events.next() instanceof ScalarEvent key) {
            Event value = events.next();
            if (value instanceof ScalarEvent text && !text.getValue().matches("\\s*|~|null")) {
                fields.put(key.getValue(), text.getValue().strip());
            }
            skip(value, events);
        }
        return fields;
    }

    private static void skip(Event start, Iterator<Event> events) {
        for (int depth = start instanceof CollectionStartEvent ? 1 : 0; depth > 0; ) {
            Event event = events.next();
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        }
    }
}
