package battleship.report.gradebook;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.report.gradebook.Roster.Row;
import battleship.report.gradebook.RowFinder.Claim;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The rows of each submission that has them to itself: one for a student, and one for each member of a team. Nothing is
 * guessed.
 *
 * @param unmatched why each of the other submissions has no row
 * @param absent the rows that no submission fits
 * @param renamed the submissions from Canvas whose row has their id and another name, as a team's does
 * @param teams the submissions that were taken for teams', each with the header of the column that lists the team
 */
record RosterMatch(
        Map<Student, List<Row>> rows,
        Map<Student, String> unmatched,
        List<Row> absent,
        List<Student> renamed,
        Map<Student, String> teams) {

    static RosterMatch of(List<Student> students, Roster roster) {
        RowFinder finder = new RowFinder(roster, students);
        Map<Student, Claim> claims = new LinkedHashMap<>();
        students.forEach(student -> claims.put(student, finder.claimOf(student)));

        BitSet fitted = new BitSet();
        Set<List<Row>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Integer, List<Student>> claimants = new HashMap<>();
        claims.forEach((student, claim) -> {
            if (seen.add(claim.rows())) {
                claim.rows().forEach(row -> fitted.set(row.number()));
            }
            for (Row row : claim instanceof RowFinder.Doubtful ? List.<Row>of() : claim.rows()) {
                claimants
                        .computeIfAbsent(row.number(), first -> new ArrayList<>())
                        .add(student);
            }
        });

        RosterMatch match = new RosterMatch(
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                roster.rows().stream().filter(row -> !fitted.get(row.number())).toList(),
                new ArrayList<>(),
                new LinkedHashMap<>());
        claims.forEach((student, claim) -> {
            if (claim instanceof RowFinder.Doubtful doubt) {
                match.unmatched.put(student, doubt.reason());
                return;
            }
            for (Row row : claim.rows()) {
                List<Student> all = claimants.getOrDefault(row.number(), List.of());
                if (all.size() > 1) {
                    match.unmatched.put(student, rivalry(student, row, all));
                    return;
                }
            }
            match.rows.put(student, claim.rows());
            if (claim instanceof RowFinder.OfTeam team) {
                match.teams.put(student, team.header());
            } else if (student.platform() == Platform.CANVAS
                    && !finder.bears(claim.rows().get(0), student)) {
                match.renamed.add(student);
            }
        });
        return match;
    }

    private static String rivalry(Student student, Row row, List<Student> all) {
        Stream<String> others =
                all.stream().filter(other -> !other.equals(student)).map(Student::name);
        return "ambiguous, as " + row.label() + "'s " + row.place() + " also fits "
                + RowFinder.firstOf(others, all.size() - 1);
    }

    /** Canvas names a team's files after the team, with the id of one member. */
    boolean seemsToBeTeams() {
        return renamed.size() * 2 > rows.size();
    }
}
