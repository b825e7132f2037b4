package battleship.report.html;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.io.message.Escaper;
import battleship.suite.checker.Checker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The commands with which students judge a failed case again, on their own machines and files. A command has two parts,
 * since a failure is put away before it is known which of the student's files ran.
 *
 * @param caseFile the name to save the input under
 * @param typed the value of each flag that the teacher gave or a package stands in for, by its long name
 * @param quoted makes one word for a shell of any text
 */
public record RerunCommands(String caseFile, Map<String, String> typed, UnaryOperator<String> quoted) {
    private static final List<String> PASSED_ON =
            List.of("--time-limit", "--memory-limit", "--output-limit", "--language");

    private static final List<String> NAMING_A_FILE = List.of("--languages", "--exercise");

    /** What all of one student's commands share: how to get ready, and their first part. */
    record Shared(Prose steps, String command) {}

    Shared sharedBy(GradedSubmission submission) {
        List<String> words =
                new ArrayList<>(List.of("battleship", "grade", caseFile, "--program", program(submission)));
        String entry = submission.label();
        // On one case, another of the student's programs might be chosen, and pass.
        if (!entry.isEmpty() && !submission.files().equals(List.of(entry))) {
            words.addAll(List.of("--entry", entry));
        }
        PASSED_ON.stream().filter(typed::containsKey).forEach(flag -> words.addAll(List.of(flag, typed.get(flag))));
        String steps = "Save the input as `" + caseFile + "`"
                + (typed.containsKey("--program")
                        ? " in the folder where the grading was started"
                        : " in a folder with the files that you handed in");
        List<String> beside = new ArrayList<>();
        for (String flag : NAMING_A_FILE) {
            String file = typed.get(flag);
            if (file != null) {
                words.addAll(List.of(flag, "./" + fileName(file)));
                beside.add("`" + fileName(file) + "`");
            }
        }
        if (!beside.isEmpty()) {
            steps += ", beside your teacher's " + String.join(" and ", beside);
        }
        return new Shared(
                Prose.of(steps + ", and run this there."),
                Escaper.of(words.stream().map(quoted).collect(Collectors.joining(" "))));
    }

    /** The second part, which spells out what the tests decided. Null if no flag stands for their checker. */
    @Nullable
    String flagsFor(Result result) {
        Checker checker = ((Result.Attempt) result.answerer()).checker();
        if (result.format() == null || checker.presentation() != Checker.Presentation.ERROR) {
            return null;
        }
        boolean languageFromFile = result.answerFile() != null && !typed.containsKey("--language");
        String arguments = checker.arguments().toString();
        return "--compare " + checker.rule().label()
                + (arguments.isEmpty() ? "" : " --compare-args " + quoted.apply(arguments))
                + (languageFromFile ? " --language " + result.language() : "");
    }

    /** The whole folder stands for several files, which may need each other, and for a name that cannot be shown. */
    private String program(GradedSubmission submission) {
        List<String> files = submission.files();
        boolean oneFile = files.size() == 1 && Escaper.of(files.get(0)).equals(files.get(0));
        return typed.getOrDefault("--program", "./" + (oneFile ? fileName(files.get(0)) : ""));
    }

    private static String fileName(String path) {
        return String.valueOf(Path.of(path).getFileName());
    }
}
