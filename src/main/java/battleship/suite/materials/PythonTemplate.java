package battleship.suite.materials;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.Exercise;
import battleship.game.mistakes.Mistake;
import battleship.game.rules.Metric;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A Python program among a format's resources, in which {@code $name} stands for a value of the exercise.
 *
 * <p>A line {@code #! CODE N: LINE} gives what a program with a known mistake, in its variant N from 0, has in place of the
 * line of code above.
 */
final class PythonTemplate {
    private static final Pattern VALUE = Pattern.compile("\\$(\\w+)");
    private static final Pattern FAULT = Pattern.compile("( *)#! ([\\w-]+) (\\d+): (.*)");

    /** A way to make the program wrong, and the model of what it then prints. */
    record Fault(Mistake mistake, Mistake.Variant model) {}

    private final Assignment assignment;
    private final List<String> lines;

    PythonTemplate(Assignment assignment, String name) {
        this.assignment = assignment;
        URL resource = Objects.requireNonNull(assignment.format().getClass().getResource(name), name);
        this.lines =
                Uncheck.get(() -> IOUtils.toString(resource, UTF_8)).lines().toList();
    }

    /** Those that are mistakes in this exercise. */
    List<Fault> faults() {
        return lines.stream()
                .map(FAULT::matcher)
                .filter(Matcher::matches)
                .flatMap(line -> assignment.format().mistakes().stream()
                        .filter(mistake -> mistake.code().equals(line.group(2)))
                        .map(mistake -> new Fault(mistake, mistake.variants().get(Integer.parseInt(line.group(3))))))
                .toList();
    }

    String right() {
        return text("", "A right solution.");
    }

    String with(Fault fault) {
        return text(
                fault.mistake().code(),
                "A wrong solution, which " + fault.mistake().sentence() + ".");
    }

    private String text(String mistake, String purpose) {
        List<String> code = new ArrayList<>();
        for (String line : lines) {
            Matcher fault = FAULT.matcher(line);
            if (!fault.matches()) {
                code.add(line);
            } else if (fault.group(2).equals(mistake)) {
                code.set(code.size() - 1, fault.group(1) + fault.group(4) + "  # The mistake");
            }
        }
        Map<String, String> values = values();
        values.put("purpose", "\"\"" + Literals.quoted(purpose) + "\"\"");
        // In one pass, so that a teacher's dollar sign is never taken for a value.
        return VALUE.matcher(String.join("\n", code) + "\n")
                .replaceAll(name ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(name.group(1)), name.group())));
    }

    private Map<String, String> values() {
        Exercise exercise = assignment.format().exercise();
        Map<String, String> values = new HashMap<>(exercise.wording());
        assignment
                .format()
                .wording(assignment.language())
                .phrases()
                .forEach((kind, phrase) -> values.put(kind.key(), phrase.template()));
        values.replaceAll((key, text) -> Literals.quoted(text));
        values.putAll(Map.of(
                "size", Integer.toString(exercise.size()),
                "names", Literals.list(exercise.names().stream().map(Literals::quoted)),
                "lengths", Literals.list(exercise.lengths().stream()),
                "ships_may_touch", truth(exercise.shipsMayTouch()),
                "manhattan", truth(exercise.distance() == Metric.MANHATTAN),
                "open_cases", truth(assignment.open())));
        return values;
    }

    private static String truth(boolean value) {
        return value ? "True" : "False";
    }
}
