package battleship.report.console;

import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.file.FileNames;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.testcase.InputFile;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** For a package's own submissions: whether each got the verdict that the package expects of it. */
public final class ExampleReport implements Report {
    private static final Pattern BELOW_DATA = Pattern.compile(".*/data/((?:sample|secret)/.*)");

    private final List<ExampleSubmission> examples;
    private final Console console;
    private final Map<String, Map<String, String>> verdicts = new HashMap<>();
    private final Map<Standing, Integer> counts = new EnumMap<>(Standing.class);

    private enum Standing {
        AS_EXPECTED("as expected", Colour.GREEN),
        UNEXPECTED("not as expected", Colour.RED),
        UNCHECKED("not checked", Colour.YELLOW);

        private final String words;
        private final Colour colour;

        Standing(String words, Colour colour) {
            this.words = words;
            this.colour = colour;
        }
    }

    private record Row(Standing standing, String reason) {}

    public ExampleReport(List<ExampleSubmission> examples, Console console) {
        this.examples = examples;
        this.console = console;
    }

    @Override
    public void add(Result result) {
        Map<String, String> own = verdicts.computeIfAbsent(result.author(), first -> new LinkedHashMap<>());
        inKattisTerms(result.verdict()).ifPresent(verdict -> own.put(belowData((InputFile) result.input()), verdict));
    }

    @Override
    public void finish(Summary summary) {
        console.printLine("");
        console.printLine(Colour.BOLD, "The package's own submissions");
        int width = examples.stream()
                .mapToInt(one -> Escaper.of(one.name()).length())
                .max()
                .orElse(1);
        for (ExampleSubmission example : examples) {
            GradedSubmission graded = summary.submission(example.name());
            Row row = rowOf(example, graded, summary);
            counts.merge(row.standing(), 1, Integer::sum);
            console.printLine(("%-" + width + "s  %-6s  %s%s")
                    .formatted(
                            Escaper.of(example.name()),
                            summary.countsOf(graded).worst(),
                            console.paint(row.standing().colour, row.standing().words),
                            row.reason().isEmpty() ? "" : ": " + Escaper.of(row.reason())));
        }
        console.printLine(Messages.count(examples.size(), "program") + ": "
                + counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().words)
                        .collect(Collectors.joining(", ")));
    }

    /** Whether some could be checked, and all of those are as expected. */
    public boolean allIsWell() {
        return counts.containsKey(Standing.AS_EXPECTED) && !counts.containsKey(Standing.UNEXPECTED);
    }

    private Row rowOf(ExampleSubmission example, GradedSubmission graded, Summary summary) {
        VerdictCounts own = summary.countsOf(graded);
        if (!graded.review().isEmpty()) {
            return new Row(Standing.UNCHECKED, graded.review());
        }
        if (example.expectations().isEmpty()) {
            return new Row(Standing.UNCHECKED, "its folder names no verdict");
        }
        if (own.scored() < own.total()) {
            return new Row(
                    Standing.UNCHECKED, Messages.count(own.total() - own.scored(), "case") + " could not be judged");
        }
        Optional<String> complaint = own.worst() == Verdict.CE
                ? Optional.of("it does not compile")
                : example.complaint(
                        verdicts.getOrDefault(example.name(), Map.of()),
                        summary.pointsOf(example.name()),
                        summary.groupsOf(example.name()));
        if (complaint.isEmpty()) {
            return new Row(Standing.AS_EXPECTED, "");
        }
        long skipped = own.of(Verdict.SKIPPED);
        return new Row(
                Standing.UNEXPECTED,
                complaint.get() + (skipped == 0 ? "" : ", with " + Messages.count(skipped, "case") + " skipped"));
    }

    /** Kattis counts passing a limit on memory or output as a run-time error. */
    private static Optional<String> inKattisTerms(Verdict verdict) {
        return Optional.ofNullable(
                switch (verdict) {
                    case AC, TLE -> verdict.name();
                    case WA, PE, IC -> "WA";
                    case RE, MLE, OLE -> "RTE";
                    default -> null;
                });
    }

    private static String belowData(InputFile input) {
        String path = input.path()
                .toAbsolutePath()
                .normalize()
                .resolveSibling(FileNames.stem(input.fileName()))
                .toString();
        Matcher below = BELOW_DATA.matcher(path);
        return below.matches() ? below.group(1) : input.name();
    }
}
