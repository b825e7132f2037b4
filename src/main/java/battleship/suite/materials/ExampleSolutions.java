package battleship.suite.materials;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.suite.checker.Checker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A package's {@code submissions}: a right program, and each wrong one that a case of the suite is known to fail. */
final class ExampleSolutions {
    /** It forgives the most of any rule that compares text, so what fails here fails on every judge. */
    private static final Checker LENIENT = Checker.of(ComparingRule.KATTIS);

    private final Language language;
    private final PythonTemplate template;
    private final List<PythonTemplate.Fault> faults;
    private final List<PythonTemplate.Fault> uncaught;

    ExampleSolutions(Assignment assignment) {
        this.language = assignment.language();
        this.template = new PythonTemplate(assignment, "solution.py");
        this.faults = template.faults().stream()
                .filter(fault -> assignment.open() || !fault.mistake().open())
                .toList();
        this.uncaught = new ArrayList<>(faults);
    }

    void tryOn(GameRecord game) {
        uncaught.removeIf(fault -> game.answer(List.of(fault.model()), language)
                .flatMap(output -> LENIENT.check(game.answer(language).getBytes(UTF_8), output.getBytes(UTF_8)))
                .isPresent());
    }

    /** Each program by its path in the package. */
    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("submissions/accepted/solution.py", template.right());
        for (PythonTemplate.Fault fault : faults) {
            if (!uncaught.contains(fault)) {
                files.put(
                        "submissions/wrong_answer/" + fault.mistake().code().replace('-', '_') + ".py",
                        template.with(fault));
            }
        }
        return files;
    }
}
