package battleship.report.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.file.TempFiles;
import battleship.io.message.Escaper;
import battleship.report.FailureText;
import battleship.report.Report;
import battleship.report.Summary;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit XML with a suite for each submission. A suite's counts come before its cases, so the cases wait in temporary
 * files. All text passes through {@link Escaper}, which leaves no character that XML forbids.
 */
public final class JUnitReport implements Report {

    private final XMLOutputFactory factory = XMLOutputFactory.newDefaultFactory();
    private final Path folder = TempFiles.folder();
    private final Map<String, Duration> timeByAuthor = new LinkedHashMap<>();
    private final Writer out;
    private Writer spool = Writer.nullWriter();

    public JUnitReport(OutputStream out) throws IOException {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    @Override
    public void add(Result result) throws IOException {
        if (!timeByAuthor.containsKey(result.author())) {
            spool.close();
            spool = Files.newBufferedWriter(folder.resolve(timeByAuthor.size() + ".xml"));
        }
        timeByAuthor.merge(result.author(), result.time(), Duration::plus);
        try {
            writeCase(factory.createXMLStreamWriter(spool), result);
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        spool.close();
        try {
            XMLStreamWriter xml = factory.createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            open(xml, "testsuites", "battleship", summary.counts(), summary.elapsed());
            xml.writeCharacters("\n");
            int number = 0;
            for (Map.Entry<String, Duration> suite : timeByAuthor.entrySet()) {
                open(xml, "testsuite", suite.getKey(), summary.countsOf(suite.getKey()), suite.getValue());
                // The schema of Jenkins's xUnit plug-in allows this on a suite alone.
                xml.writeAttribute("skipped", "0");
                xml.writeCharacters("\n");
                writeProperties(xml, summary, suite.getKey());
                xml.flush();
                try (Reader cases = Files.newBufferedReader(folder.resolve(number++ + ".xml"))) {
                    cases.transferTo(out);
                }
                end(xml);
            }
            end(xml);
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void writeCase(XMLStreamWriter xml, Result result) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", Escaper.of(result.name()));
        xml.writeAttribute("classname", Escaper.of(result.author()));
        xml.writeAttribute("time", seconds(result.time()));
        // A skipped case is a failure too: it earns no point, and CI must not show it as harmless.
        if (result.verdict() != Verdict.AC) {
            xml.writeStartElement(result.verdict().isScored() ? "failure" : "error");
            xml.writeAttribute("type", result.verdict().name());
            xml.writeAttribute("message", Escaper.of(result.judgement().message()));
            xml.writeCharacters(FailureText.plain(result));
            xml.writeEndElement();
        }
        end(xml);
    }

    private static void open(XMLStreamWriter xml, String element, String name, VerdictCounts counts, Duration time)
            throws XMLStreamException {
        xml.writeStartElement(element);
        xml.writeAttribute("name", Escaper.of(name));
        xml.writeAttribute("tests", Long.toString(counts.total()));
        xml.writeAttribute("failures", Long.toString(counts.scored() - counts.passed()));
        xml.writeAttribute("errors", Long.toString(counts.total() - counts.scored()));
        xml.writeAttribute("time", seconds(time));
    }

    private static void writeProperties(XMLStreamWriter xml, Summary summary, String author) throws XMLStreamException {
        Map<String, String> properties = new LinkedHashMap<>();
        summary.pointsOf(author).ifPresent(score -> {
            properties.put("points", score.points().toPlainString());
            properties.put("max_points", score.maximum().toPlainString());
        });
        if (summary.givesPartialCredit()) {
            summary.scoreOf(author).ifPresent(score -> properties.put("score", Double.toString(score.percent())));
            properties.put("partial", Long.toString(summary.partialOf(author)));
        }
        summary.sandbox().ifPresent(name -> properties.put("sandbox", name));
        if (!properties.isEmpty()) {
            xml.writeStartElement("properties");
            for (Map.Entry<String, String> property : properties.entrySet()) {
                xml.writeEmptyElement("property");
                xml.writeAttribute("name", property.getKey());
                xml.writeAttribute("value", property.getValue());
            }
            end(xml);
        }
    }

    private static void end(XMLStreamWriter xml) throws XMLStreamException {
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }
}
