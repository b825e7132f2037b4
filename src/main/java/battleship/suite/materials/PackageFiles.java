package battleship.suite.materials;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.GameRecord;
import battleship.suite.problem.kattis.ProblemFile;
import battleship.suite.problem.model.Limit;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What describes a problem in Kattis's legacy package format, which is the one that both Kattis and DOMjudge fully read. */
record PackageFiles(Assignment assignment, long seed) {

    /** Each text by its path in the package. */
    Map<String, String> files(GameRecord sample) {
        ProblemStatement statement = assignment.statement();
        Map<String, String> files = new LinkedHashMap<>();
        files.put(ProblemFile.NAME, problemFile());
        // Without it DOMjudge would allow ten seconds, and each grading here would first time the right solution.
        files.put(
                "domjudge-problem.ini",
                "timelimit = " + Duration.ofMillis(Limit.TIME.byDefault()).toSeconds() + "\n");
        files.put("problem_statement/problem.en.tex", statement.latex());
        // DOMjudge reads no LaTeX.
        files.put("problem_statement/problem.txt", statement.markdown(sample));
        files.put("input_validators/validator.py", new PythonTemplate(assignment, "validator.py").right());
        return files;
    }

    /**
     * How the judges' verdicts differ from ours, if they do. An output validator could make them agree, but its package would
     * get no replays or findings here.
     */
    Optional<String> difference() {
        return rule() == ComparingRule.KATTIS || rule() == ComparingRule.EXACT
                ? Optional.empty()
                : Optional.of("Kattis and DOMjudge have no rule like 'compare: " + rule().label()
                        + "', and will compare word by word in any letter case");
    }

    /** A judge takes the same id for the same problem, so it follows the statement and the cases. */
    String id() {
        return UUID.nameUUIDFromBytes((assignment.statement().latex() + seed).getBytes(UTF_8))
                .toString();
    }

    private String problemFile() {
        return "name: " + ProblemStatement.TITLE + "\nuuid: " + id() + "\n"
                + "# Kattis also needs your license and rights_owner.\n"
                + (rule() == ComparingRule.EXACT ? "validator_flags: case_sensitive space_change_sensitive\n" : "")
                + difference().map(text -> "# " + text + ".\n").orElse("");
    }

    private ComparingRule rule() {
        return assignment.file().rule().orElse(ComparingRule.KATTIS);
    }
}
