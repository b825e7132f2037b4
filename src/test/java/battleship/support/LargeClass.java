package battleship.support;

import battleship.game.picture.Explanation;
import battleship.grade.result.Result;
import battleship.program.submission.Student;
import battleship.report.html.GradingPage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The results of 300 students on 100 cases, made without running a program. */
public final class LargeClass {

    private LargeClass() {}

    /** Writes the page. Every run fails in a way of its own, and each wrong line is {@code noise} characters long. */
    public static Path page(Tree tree, int noise, int moves) throws IOException {
        Random random = new Random(1);
        List<Results.Case> cases = IntStream.range(0, 100)
                .mapToObj(i -> new Results.Case(Integer.toString(i), RandomCases.duel(random, 20, moves)))
                .toList();
        List<Student> students = IntStream.range(0, 300)
                .mapToObj(i -> Results.student("student-" + i))
                .toList();
        List<Result> results = new ArrayList<>();
        for (int student = 0; student < students.size(); student++) {
            for (Results.Case input : cases) {
                int line = 1 + random.nextInt(moves);
                String wrong = student + "/" + input.name() + "<\u00e9".repeat(noise / 2);
                Explanation why = Results.because(line - 1, line + 2, "attack", "no ship is there");
                results.add(Results.of(students.get(student).name(), input, Results.wrong(line, "Miss", wrong, why)));
            }
        }
        Path page = tree.path("large.html");
        try (OutputStream out = Files.newOutputStream(page)) {
            Results.report(results, students.stream().map(Results::graded).toList(), new GradingPage(out, "t", true));
        }
        return page;
    }
}
