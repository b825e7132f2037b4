package battleship.suite.materials;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.GameRecord;
import battleship.suite.generator.SuiteLayout;
import battleship.suite.testcase.HandoutMark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files for students. They lie side by side, since Kattis allows no folder among its attachments. */
final class Handout {
    private static final String HOW_TO_TEST = """
            # Testing your program

            The exercise is in `statement.md`. Each sample is an input, `NAME%s`, with the output that is due, `NAME%s`.

            To try your program on the samples, install `battleship` and run this in the folder that holds these files. Put
            your source file or project folder in place of `PROGRAM`.

                battleship grade . --program PROGRAM

            The tests have more cases than these, so try some of your own too.

            %s
            """;

    private Handout() {}

    /** Each text by its file's name. The mark comes first, so that a run that is cut short leaves no sample to be graded. */
    static Map<String, String> files(Assignment assignment, List<GameRecord> samples) {
        SuiteLayout layout = assignment.layout();
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                HandoutMark.FILE,
                HOW_TO_TEST.formatted(layout.inputExtension(), layout.answerExtension(), HandoutMark.LINE));
        files.put(ProblemStatement.FILE, assignment.statement().markdown(samples.get(0)));
        files.put(ExerciseFile.NAME, ExerciseText.of(assignment.file()));
        for (int i = 0; i < samples.size(); i++) {
            String name = "sample-" + (i + 1);
            files.put(name + layout.answerExtension(), samples.get(i).answer(assignment.language()));
            files.put(name + layout.inputExtension(), samples.get(i).text());
        }
        return files;
    }
}
