package battleship.report.gradebook;

import battleship.io.Messages;
import battleship.submission.Platform;
import battleship.submission.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The row of each student who has exactly one, by id or else by name. Nothing is guessed.
 *
 * @param unmatched why each of the other students has no row
 * @param absent the rows that no student's id or name fits
 */
record RosterMatch(Map<Student, Roster.Row> rows, Map<Student, String> unmatched, List<Roster.Row> absent) {
    private record Claim(Student student, List<Roster.Row> rows, boolean byId) {}

    static RosterMatch of(List<Student> students, Roster roster) {
        Map<Roster.Row, PersonName> names = new LinkedHashMap<>();
        roster.rows().forEach(row -> names.put(row, PersonName.of(row.name())));
        List<Claim> claims = students.stream()
                .map(student -> claim(student, names, roster.platformOfIds()))
                .toList();

        RosterMatch match =
                new RosterMatch(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>(names.keySet()));
        for (Claim claim : claims) {
            match.absent.removeAll(claim.rows());
            List<String> rivals = claims.stream()
                    .filter(other -> !other.equals(claim)
                            && (other.byId() || !claim.byId())
                            && !Collections.disjoint(other.rows(), claim.rows()))
                    .map(other -> other.student().name())
                    .toList();
            if (claim.rows().isEmpty()) {
                match.unmatched.put(
                        claim.student(),
                        roster.hasNames()
                                ? "no row has this id or name"
                                : "no row has this id, and the sheet has no names");
            } else if (claim.rows().size() > 1) {
                List<String> numbers = claim.rows().stream()
                        .map(row -> Integer.toString(row.number() + 1))
                        .toList();
                match.unmatched.put(claim.student(), "ambiguous, as it fits rows " + Messages.list(numbers, 5));
            } else if (!rivals.isEmpty()) {
                match.unmatched.put(
                        claim.student(),
                        "ambiguous, as row " + (claim.rows().get(0).number() + 1) + " also fits "
                                + Messages.list(rivals, 5));
            } else if (hasAnotherId(claim, claims, roster.platformOfIds())) {
                match.unmatched.put(
                        claim.student(),
                        "row " + (claim.rows().get(0).number() + 1) + " has this name, but another id");
            } else {
                match.rows.put(claim.student(), claim.rows().get(0));
            }
        }
        return match;
    }

    private static Claim claim(Student student, Map<Roster.Row, PersonName> names, Platform sheets) {
        PersonName name = PersonName.of(student.fullName());
        List<Roster.Row> byName = names.entrySet().stream()
                .filter(row -> row.getValue().matches(name))
                .map(Map.Entry::getKey)
                .toList();
        Set<String> ids = Stream.of(
                        student.platform() == Platform.NONE ? student.fullName() : student.id(), student.email())
                .filter(Objects::nonNull)
                .map(RosterMatch::plain)
                .collect(Collectors.toSet());
        List<Roster.Row> byId = names.keySet().stream()
                .filter(row -> idsFor(student.platform(), row, sheets)
                        .map(RosterMatch::plain)
                        .anyMatch(ids::contains))
                .toList();
        List<Roster.Row> byBoth = byId.stream().filter(byName::contains).toList();
        return byId.isEmpty()
                ? new Claim(student, byName, false)
                : new Claim(student, byBoth.isEmpty() ? byId : byBoth, true);
    }

    /**
     * Whether the row that fits by name is a namesake's. That can be told if the sheet holds the download's kind of id: its
     * platform's own, or one by which a classmate was found in a row that is no fuller.
     */
    private static boolean hasAnotherId(Claim claim, List<Claim> claims, Platform sheets) {
        Student student = claim.student();
        long ids = idsFor(student.platform(), claim.rows().get(0), sheets).count();
        return !claim.byId()
                && student.id() != null
                && student.platform() != Platform.CLASSROOM
                && ids > 0
                && (student.platform() == sheets
                        || claims.stream()
                                .anyMatch(other -> other.byId()
                                        && other.rows().get(0).ids().size() <= ids));
    }

    /** One platform's number for a user may be another student's number in any other column. */
    private static Stream<String> idsFor(Platform download, Roster.Row row, Platform sheets) {
        Stream<String> ids =
                switch (download) {
                    case CANVAS, MOODLE, BRIGHTSPACE ->
                        download == sheets ? Stream.of(row.platformId()) : Stream.empty();
                    case NONE -> Stream.concat(Stream.of(row.platformId()), row.ids().stream());
                    case BLACKBOARD, GRADESCOPE, CLASSROOM -> row.ids().stream();
                };
        return ids.filter(id -> !id.isEmpty());
    }

    /** Brightspace puts a # in front of an id, and Excel drops its leading zeros. */
    private static String plain(String id) {
        return id.toLowerCase(Locale.ROOT).replaceFirst("^[#']?(?:0+(?=\\d+$))?", "");
    }
}
