package battleship.report.html;

import battleship.grade.result.Result;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.ClassStatistics;
import battleship.report.Report;
import battleship.report.Summary;
import battleship.suite.score.Score;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The page for a class, one program or the expected files. */
public final class GradingPage implements Report {

    public record Overview(
            int size,
            String mean,
            String median,
            String perfect,
            List<Ranked> hardest,
            List<Ranked> mistakes,
            @Nullable Ranked withoutFinding) {}

    /** A case or a mistake, with how many students it trips up. */
    public record Ranked(String name, int count, String students) {
        public String countInWords() {
            return Messages.count(count, "student");
        }
    }

    private final OutputStream out;
    private final String tests;
    private final boolean isClass;
    private final PageData pageData;

    public GradingPage(OutputStream out, String tests, boolean isClass) {
        this.out = out;
        this.tests = tests;
        this.isClass = isClass;
        this.pageData = isClass ? PageData.grid() : PageData.list(FailureDetail::withOutput);
    }

    @Override
    public void add(Result result) {
        pageData.add(result);
    }

    @Override
    public void finish(Summary summary) throws IOException {
        List<String> names =
                summary.submissions().stream().map(one -> one.student().name()).toList();
        String who = isClass
                ? Messages.count(names.size(), "student")
                : names.stream().findFirst().orElse("The referee");
        ResultsPage page = new ResultsPage(
                        who + " on " + tests,
                        Summary.describeCounts(summary.counts(), isClass ? "run" : "case"),
                        summary.counts().failed() == 0)
                .with("circumstances", summary.circumstances())
                .with("browsable", true)
                .warnOf(summary.disputed().warning());
        Map<String, Diagnosis> diagnoses = new HashMap<>();
        summary.submissions().forEach(one -> diagnoses.put(one.student().name(), Diagnosis.of(one, summary)));
        diagnoses.values().removeIf(diagnosis -> !diagnosis.saysAnything());
        if (isClass) {
            page.with("class", overview(summary));
        } else {
            diagnoses.values().forEach(page::diagnosed);
            names.forEach(name -> page.withPoints(summary, name));
        }
        String waiting = summary.needingALook().stream()
                .map(one -> one.student().name() + " (" + summary.countsOf(one).worst() + ")")
                .collect(Collectors.joining(", "));
        page.warnOf(
                Optional.of("No score until you have looked: " + waiting + ".").filter(text -> !waiting.isEmpty()));
        page.write(pageData.contents(isClass ? diagnoses : Map.of(), summary::scoreOf), new Replays(), out);
    }

    private Overview overview(Summary summary) {
        double[] scores = summary.submissions().stream()
                .flatMap(one -> summary.scoreOf(one).stream())
                .mapToDouble(Score::percent)
                .sorted()
                .toArray();
        int count = scores.length;
        List<Ranked> hardest = summary.statistics().hardestCases().stream()
                .map(hard -> new Ranked(Escaper.of(hard.name()), hard.students(), ""))
                .toList();
        List<Ranked> mistakes = ClassStatistics.mistakes(summary.submissions()).stream()
                .map(common -> ranked("The program " + common.mistake().sentence(), common.students()))
                .toList();
        List<String> undiagnosed = summary.failingWithoutFinding();
        return new Overview(
                summary.submissions().size(),
                count == 0 ? "-" : percent(Arrays.stream(scores).sum() / count),
                count == 0 ? "-" : percent((scores[count / 2] + scores[(count - 1) / 2]) / 2),
                Messages.number(
                        Arrays.stream(scores).filter(score -> score == 100).count()),
                hardest,
                mistakes,
                undiagnosed.isEmpty() ? null : ranked("Failing, with no finding", undiagnosed));
    }

    private static Ranked ranked(String name, List<String> students) {
        return new Ranked(name, students.size(), Escaper.of(String.join(", ", students)));
    }

    private static String percent(double score) {
        return String.format(Locale.ROOT, "%.1f%%", score);
    }
}
