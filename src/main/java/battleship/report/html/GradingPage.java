package battleship.report.html;

import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.judge.Result;
import battleship.judge.VerdictCounts;
import battleship.report.ClassStatistics;
import battleship.report.DisputedAnswers;
import battleship.report.Report;
import battleship.report.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The page for a class, one program or the expected files. */
public final class GradingPage implements Report {

    private final OutputStream out;
    private final String tests;
    private final boolean isClass;
    private final PageData pageData;
    private final ClassStatistics statistics = new ClassStatistics();
    private final DisputedAnswers disputed = new DisputedAnswers();

    public GradingPage(OutputStream out, String tests, boolean isClass) {
        this.out = out;
        this.tests = tests;
        this.isClass = isClass;
        this.pageData = new PageData(isClass);
    }

    @Override
    public void add(Result result) {
        pageData.add(result);
        disputed.add(result);
        if (isClass) {
            statistics.add(result);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        Set<String> names = summary.bySubmission().keySet();
        String who = isClass
                ? Messages.count(names.size(), "student")
                : names.stream().findFirst().orElse("The referee");
        Heading heading = new Heading(
                        who + " on " + tests,
                        Summary.describeCounts(summary.counts(), isClass ? "run" : "case"),
                        summary.counts().failed() == 0)
                .with("circumstances", summary.circumstances())
                .with("browsable", true)
                .warnOf(disputed.warning());
        if (isClass) {
            heading.with("class", overview(summary));
        } else {
            heading.diagnosed(summary.diagnoses().values().stream().findFirst());
        }
        heading.writePage(pageData.contents(new Replays(), isClass ? summary.diagnoses() : Map.of()), out);
    }

    private Map<String, Object> overview(Summary summary) {
        Collection<VerdictCounts> scoresByStudent = summary.bySubmission().values();
        double[] scores = scoresByStudent.stream()
                .filter(VerdictCounts::hasScore)
                .mapToDouble(VerdictCounts::percent)
                .sorted()
                .toArray();
        return Map.of(
                "size", scoresByStudent.size(),
                "mean", scores.length == 0 ? "-" : percent(Arrays.stream(scores).sum() / scores.length),
                "median",
                        scores.length == 0
                                ? "-"
                                : percent((scores[scores.length / 2] + scores[(scores.length - 1) / 2]) / 2),
                "perfect",
                        Messages.number(Arrays.stream(scores)
                                .filter(score -> score == 100)
                                .count()),
                "hardest",
                        statistics.hardestCases().stream()
                                .map(hard -> Map.of("name", Escaper.of(hard.name()), "count", hard.students()))
                                .toList(),
                "mistakes",
                        ClassStatistics.mistakes(summary.diagnoses()).stream()
                                .map(common -> Map.of(
                                        "sentence",
                                        common.mistake().sentence(),
                                        "count",
                                        common.students().size(),
                                        "students",
                                        Escaper.of(String.join(", ", common.students()))))
                                .toList());
    }

    private static String percent(double score) {
        return String.format(Locale.ROOT, "%.1f%%", score);
    }
}
