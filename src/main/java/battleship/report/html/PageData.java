package battleship.report.html;

import battleship.grade.result.Result;
import battleship.grade.verdict.Verdict;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.Failure;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Results as a grading page's data: the verdicts of each author, and as much detail as keeps it under 10 MB. */
final class PageData {
    private static final int DETAIL_BYTES = 4_500_000;

    /** A list of cases shows this many that passed, and this many that did not. */
    private static final int MOST_LISTED = 10_000;

    // In place of a detail or a replay. replay.js knows the second.
    static final int NONE = -1;
    static final int LEFT_OUT = -2;

    /**
     * All but the replays, which take a game each and so are recorded only as the page is written.
     *
     * @param segments in the order of their numbers in the data, each with how many failures show it
     * @param omissions what is not in the data
     * @param compileError why the one program of a list did not compile; null if it did
     */
    record Contents(
            IOSupplier<ScriptJson> data,
            Map<Replays.Segment, Integer> segments,
            List<String> omissions,
            @Nullable Failure compileError) {
        Contents readFrom(IOSupplier<ScriptJson> store) {
            return new Contents(store, segments, omissions, compileError);
        }
    }

    private record Author(
            String name, VerdictCounts counts, List<Verdict> verdicts, Map<Integer, DetailBudget.Slot> failures) {}

    private record ResultsJson(
            boolean isClass,
            List<VerdictJson> verdicts,
            List<String> cases,
            List<AuthorJson> authors,
            List<List<Object>> details,
            List<List<Integer>> groups) {}

    private record VerdictJson(String code, String phrase) {}

    private record AuthorJson(
            String name,
            long outOf,
            long passed,
            @JsonUnwrapped @Nullable StudentDetail detail,
            List<Integer> verdicts,
            List<Integer> details) {}

    private final boolean isClass;
    private final Function<Result, FailureDetail> detailOf;
    private final List<String> cases = new ArrayList<>();
    private final List<Author> authors = new ArrayList<>();
    private final DetailBudget budget = new DetailBudget(DETAIL_BYTES);
    private long unlisted;
    private @Nullable Failure compileError;

    private PageData(boolean isClass, Function<Result, FailureDetail> detailOf) {
        this.isClass = isClass;
        this.detailOf = detailOf;
    }

    /** For a class. */
    static PageData grid() {
        return new PageData(true, FailureDetail::brief);
    }

    /** For the cases of one author. */
    static PageData list(Function<Result, FailureDetail> detailOf) {
        return new PageData(false, detailOf);
    }

    void add(Result result) {
        if (authors.isEmpty() || !authors.get(authors.size() - 1).name().equals(result.author())) {
            authors.add(new Author(result.author(), new VerdictCounts(), new ArrayList<>(), new HashMap<>()));
        }
        Author author = authors.get(authors.size() - 1);
        boolean passed = result.judgement().passed();
        author.counts().add(result.verdict());
        if (!isClass && result.verdict() == Verdict.CE) {
            compileError = Failure.of(result);
        }
        if (!isClass && (passed ? author.counts().passed() : author.counts().failed()) > MOST_LISTED) {
            unlisted++;
            return;
        }
        if (authors.size() == 1) {
            cases.add(Escaper.of(result.name()));
        }
        if (!passed) {
            DetailBudget.Slot slot =
                    budget.put(detailOf.apply(result), author.failures().size());
            author.failures().put(author.verdicts().size(), slot);
        }
        author.verdicts().add(result.verdict());
    }

    Contents contents() {
        return contents(Map.of(), List.of(), Optional.empty());
    }

    /** Only a class has details of its {@code students}, which may leave something out, and {@code groups} of their names to choose from. */
    Contents contents(Map<String, StudentDetail> students, List<List<String>> groups, Optional<String> leftOut) {
        List<String> names = authors.stream().map(Author::name).toList();
        Map<FailureDetail, Integer> numbers = new HashMap<>();
        Map<Replays.Segment, Integer> segmentNumbers = new LinkedHashMap<>();
        List<List<Object>> details = new ArrayList<>();
        for (FailureDetail detail : budget.details()) {
            numbers.put(detail, details.size());
            int segment = detail.segment() == null
                    ? NONE
                    : segmentNumbers.computeIfAbsent(detail.segment(), first -> segmentNumbers.size());
            details.add(List.of(detail.text(), segment));
        }
        ScriptJson data = ScriptJson.of(new ResultsJson(
                isClass,
                Stream.of(Verdict.values())
                        .map(verdict -> new VerdictJson(verdict.name(), verdict.phrase()))
                        .toList(),
                cases,
                authors.stream()
                        .map(author -> json(author, numbers, students.get(author.name())))
                        .toList(),
                details,
                groups.stream()
                        .map(group -> group.stream().map(names::indexOf).toList())
                        .toList()));
        Map<Replays.Segment, Integer> failuresBySegment = new LinkedHashMap<>();
        segmentNumbers.keySet().forEach(segment -> failuresBySegment.put(segment, 0));
        slots().flatMap(slot -> slot.detail().map(FailureDetail::segment).stream())
                .forEach(segment -> failuresBySegment.merge(segment, 1, Integer::sum));
        return new Contents(
                () -> data,
                failuresBySegment,
                Stream.concat(omissions().stream(), leftOut.stream()).toList(),
                compileError);
    }

    private static AuthorJson json(Author author, Map<FailureDetail, Integer> numbers, @Nullable StudentDetail detail) {
        return new AuthorJson(
                Escaper.of(author.name()),
                author.counts().hasScore()
                        ? author.counts().scored()
                        : author.counts().total(),
                author.counts().passed(),
                detail,
                author.verdicts().stream()
                        .map(List.of(Verdict.values())::indexOf)
                        .toList(),
                IntStream.range(0, author.verdicts().size())
                        .mapToObj(author.failures()::get)
                        .map(slot -> slot == null
                                ? NONE
                                : slot.detail().map(numbers::get).orElse(LEFT_OUT))
                        .toList());
    }

    private Stream<DetailBudget.Slot> slots() {
        return authors.stream().flatMap(author -> author.failures().values().stream());
    }

    private List<String> omissions() {
        List<String> omissions = new ArrayList<>();
        if (unlisted > 0) {
            omissions.add(Messages.count(unlisted, "case") + " after the first " + Messages.number(MOST_LISTED)
                    + " that passed and as many that did not");
        }
        long undetailed = slots().filter(slot -> slot.detail().isEmpty()).count();
        if (undetailed > 0) {
            omissions.add("the details of " + Messages.count(undetailed, "later failure"));
        }
        return omissions;
    }
}
