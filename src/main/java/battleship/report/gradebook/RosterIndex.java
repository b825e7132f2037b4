package battleship.report.gradebook;

import battleship.report.gradebook.Roster.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A roster's rows by id and by name, so that finding a student takes no pass over the sheet. */
final class RosterIndex {
    private static final int SHORTEST_NICKNAME = 3;
    private static final int LONGEST_NICKNAME = 8;

    private final Set<String> nameParts = new HashSet<>();
    private final Map<StudentId, List<Row>> byId = new HashMap<>();
    private final Map<String, List<Row>> byKey = new HashMap<>();
    private final Map<PersonName, List<Row>> byName = new HashMap<>();
    private final Set<StudentId.Kind> kinds = EnumSet.noneOf(StudentId.Kind.class);

    RosterIndex(List<Row> rows) {
        for (Row row : rows) {
            for (StudentId id : Set.copyOf(row.ids())) {
                byId.computeIfAbsent(id, first -> new ArrayList<>(1)).add(row);
                kinds.add(id.kind());
            }
            for (String word : row.name().words()) {
                nameParts.add(word);
                for (int end = SHORTEST_NICKNAME; end < word.length() && end <= LONGEST_NICKNAME; end++) {
                    nameParts.add(word.substring(0, end));
                }
            }
            for (String key : row.name().indexKeys()) {
                byKey.computeIfAbsent(key, first -> new ArrayList<>(1)).add(row);
            }
        }
    }

    boolean has(StudentId.Kind kind) {
        return kinds.contains(kind);
    }

    List<Row> with(StudentId id) {
        return byId.getOrDefault(id, List.of());
    }

    List<Row> withAny(List<StudentId> ids) {
        return inOrder(ids.stream().flatMap(id -> with(id).stream()));
    }

    /** Namesakes get the same list, however many they are. */
    List<Row> named(PersonName name) {
        return byName.computeIfAbsent(
                name,
                first -> inOrder(
                        name.searchKeys().stream().flatMap(key -> byKey.getOrDefault(key, List.of()).stream())));
    }

    /** Whether each of its words is in some student's name, or begins a word there, as Ben does Benjamin. */
    boolean hasPartsOf(PersonName name) {
        return !name.words().isEmpty() && nameParts.containsAll(name.words());
    }

    static List<Row> inOrder(Stream<Row> rows) {
        return rows.distinct().sorted(Comparator.comparingInt(Row::number)).toList();
    }
}
