package battleship.report;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.file.AtomicFile;
import battleship.report.file.CsvReport;
import battleship.report.file.FileReport;
import battleship.report.file.GradescopeReport;
import battleship.report.file.JUnitReport;
import battleship.report.file.JsonReport;
import battleship.report.gradebook.PlainGradebook;
import battleship.report.html.GradingPage;
import battleship.support.Results;
import battleship.support.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportKindTest {
    private static final Map<ReportKind, IOFunction<OutputStream, Report>> LAYOUTS = Map.of(
            ReportKind.JSON,
            JsonReport::new,
            ReportKind.JUNIT,
            JUnitReport::new,
            ReportKind.CSV,
            CsvReport::new,
            ReportKind.GRADESCOPE,
            out -> new GradescopeReport(out, new StudentView(Set.of(), true), false, Optional.empty()),
            ReportKind.PAGE,
            out -> new GradingPage(out, "t", true),
            ReportKind.PLAIN_GRADEBOOK,
            out -> summary -> out.write(new PlainGradebook(new PointScale(BigDecimal.TEN))
                    .sheet(summary.marks(new StudentView(Set.of(), true)))));

    @Test
    void aReportReplacesItsOwnKindAndNothingElse(@TempDir Path root) throws IOException {
        Tree tree = new Tree(root)
                .with("main.sh", "#!/bin/sh\necho Miss\n")
                .with("problem.yaml", "name: Duel\n")
                .with("1.in", Results.ONE_MISS)
                .with("1.out", "Miss\n")
                .withLink("link", "1.out")
                .with("exported.csv", "Student,ID,Section,Lab (1)\nAnn,1,A,7\n");
        for (var layout : LAYOUTS.entrySet()) {
            try (AtomicFile file = AtomicFile.create(tree.path(layout.getKey().name()))) {
                Results.reportVerdicts(
                        List.of(Results.student("ann")), List.of("AC"), new FileReport(file, layout.getValue()));
            }
        }
        tree.withEmpty("empty");

        for (ReportKind kind : LAYOUTS.keySet()) {
            for (String file : tree.files("")) {
                if (file.equals(kind.name()) || file.equals("empty")) {
                    kind.requireReplaceable(tree.path(file));
                } else {
                    assertThatThrownBy(() -> kind.requireReplaceable(tree.path(file)))
                            .hasMessageStartingWith(tree.path(file) + ": a report would overwrite this file");
                }
            }
        }
    }
}
