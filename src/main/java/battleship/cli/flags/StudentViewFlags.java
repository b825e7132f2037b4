package battleship.cli.flags;

import battleship.game.exercise.ExerciseFile;
import battleship.grade.Grader;
import battleship.io.console.Console;
import battleship.program.language.LanguageTable;
import battleship.program.language.ShellWords;
import battleship.program.submission.Submissions;
import battleship.report.Reports;
import battleship.report.StudentView;
import battleship.report.feedback.FeedbackDestination;
import battleship.report.html.FeedbackPages;
import battleship.report.html.RerunCommands;
import battleship.suite.problem.Packages;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that ask for pages to hand out, and say what students may see. */
public final class StudentViewFlags {
    @Mixin
    public FeedbackFlag feedback = new FeedbackFlag();

    @Option(
            names = "--hide-secret",
            negatable = true,
            description = "Show students only the verdict of a secret case (the default), or all of it.")
    private @Nullable Boolean hideSecret;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec grade;

    /** No case is looked at unless a report for students is {@code wanted}. */
    public StudentView view(Packages packages, boolean wanted, Console console) {
        boolean insists = Objects.equals(hideSecret, true);
        Set<TestCase> secretCases = wanted || insists ? packages.secretCases() : Set.of();
        if (insists && secretCases.isEmpty()) {
            console.printError(
                    "warning: --hide-secret hides nothing, as no case is secret; those in data/secret would be");
        }
        return new StudentView(wanted ? secretCases : Set.of(), !Objects.equals(hideSecret, false));
    }

    /** Adds the pages if they were asked for, once the other reports are open. There is a {@code download} if a class is graded. */
    public void addTo(
            Reports reports,
            ReportFiles files,
            Grader grader,
            StudentView view,
            Submissions programs,
            LanguageTable languages,
            Optional<Path> download)
            throws IOException {
        Optional<FeedbackDestination> destination = feedback.open(files, programs, languages, download);
        if (destination.isPresent()) {
            reports.include(new FeedbackPages(destination.get(), rerunCommands(grader), view));
        }
    }

    private RerunCommands rerunCommands(Grader grader) {
        Map<String, String> typed = new HashMap<>();
        grader.limitsAndPoints().given().forEach((limit, value) -> typed.put(limit.flag(), limit.asTyped(value)));
        grader.packages().variants().forEach(file -> typed.put("--exercise", ExerciseFile.NAME));
        for (OptionSpec option : Objects.requireNonNull(grade).options()) {
            option.originalStringValues().forEach(value -> typed.put(option.longestName(), value));
        }
        // Jutge.org's extension brings its compiler flags with it.
        return new RerunCommands(grader.suite().isJutges() ? "case.inp" : "case.in", typed, ShellWords::quoted);
    }
}
