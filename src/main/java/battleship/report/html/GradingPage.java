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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page for a class, one program or the expected files. */
public final class GradingPage implements Report {

    public record Overview(
            int size, String mean, String median, String perfect, List<Ranked> hardest, List<Group> faults) {}

    /** Students who have something in common. */
    public record Group(Prose name, int count, boolean isFault) {
        public String countInWords() {
            return Messages.count(count, "student");
        }
    }

    /** A case, with how many students it trips up. */
    public record Ranked(String name, int count) {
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
        List<ClassStatistics.SharedFault> faults = ClassStatistics.sharedFaults(summary);
        if (isClass) {
            page.with("class", overview(summary, faults)).with("advice", summary.advice());
        } else {
            summary.submissions().forEach(one -> page.diagnosed(Diagnosis.of(one, summary)));
            names.forEach(name -> page.withPoints(summary, name));
        }
        String waiting = summary.needingALook().stream()
                .map(one -> one.student().name() + " (" + summary.countsOf(one).worst() + ")")
                .collect(Collectors.joining(", "));
        page.warnOf(
                Optional.of("No score until you have looked: " + waiting + ".").filter(text -> !waiting.isEmpty()));
        page.write(isClass ? contentsOfClass(summary, faults) : pageData.contents(), new Replays(), out);
    }

    /** Its groups are in the order of the overview's. */
    private PageData.Contents contentsOfClass(Summary summary, List<ClassStatistics.SharedFault> faults) {
        SourceTexts sources = new SourceTexts(summary.submissions());
        return pageData.contents(
                summary.submissions().stream()
                        .collect(Collectors.toMap(
                                one -> one.student().name(), one -> StudentDetail.of(one, summary, sources))),
                Stream.concat(
                                faults.stream().map(ClassStatistics.SharedFault::students),
                                Stream.of(summary.failingWithoutFinding()))
                        .toList(),
                sources.omission());
    }

    private Overview overview(Summary summary, List<ClassStatistics.SharedFault> faults) {
        double[] scores = summary.submissions().stream()
                .flatMap(one -> summary.scoreOf(one).stream())
                .mapToDouble(Score::percent)
                .sorted()
                .toArray();
        int count = scores.length;
        List<Ranked> hardest = summary.statistics().hardestCases().stream()
                .map(hard -> new Ranked(Escaper.of(hard.name()), hard.students()))
                .toList();
        List<Group> groups = Stream.concat(
                        faults.stream()
                                .map(fault -> new Group(
                                        Prose.of("The program " + fault.summary()),
                                        fault.students().size(),
                                        true)),
                        Stream.of(new Group(
                                Prose.of("Failing, with no finding"),
                                summary.failingWithoutFinding().size(),
                                false)))
                .filter(group -> group.count() > 0)
                .toList();
        return new Overview(
                summary.submissions().size(),
                count == 0 ? "-" : percent(Arrays.stream(scores).sum() / count),
                count == 0 ? "-" : percent((scores[count / 2] + scores[(count - 1) / 2]) / 2),
                Messages.number(
                        Arrays.stream(scores).filter(score -> score == 100).count()),
                hardest,
                groups);
    }

    private static String percent(double score) {
        return String.format(Locale.ROOT, "%.1f%%", score);
    }
}
