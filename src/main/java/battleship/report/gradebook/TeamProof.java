package battleship.report.gradebook;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import java.util.List;
import java.util.Locale;

/**
 * Whether a download is the work of the teams in one column. Such a column may as well list tutors or sections, whose names
 * a student's file can have by chance.
 */
record TeamProof(Teams teams, Finding finding) {
    enum Finding {
        TEAMS,
        INDIVIDUALS,
        UNKNOWN
    }

    static TeamProof of(Teams teams, List<Student> students, RowFinder finder) {
        // What the teacher has added to a platform's download says nothing about the rest.
        boolean plain = students.stream().allMatch(student -> student.platform() == Platform.NONE);
        List<Student> download = students.stream()
                .filter(student -> plain || student.platform() != Platform.NONE)
                .toList();
        return new TeamProof(teams, findingOn(teams, download, finder));
    }

    private static Finding findingOn(Teams teams, List<Student> download, RowFinder finder) {
        List<Student> others =
                download.stream().filter(student -> !teams.isNamedBy(student)).toList();
        if (others.stream()
                .map(finder::ownersOf)
                .anyMatch(owners -> owners.size() == 1 && !teams.hasNoTeamFor(owners.get(0)))) {
            return Finding.INDIVIDUALS;
        }
        List<Student> named = download.stream().filter(teams::isNamedBy).toList();
        if (named.stream().anyMatch(student -> finder.isVouchedFor(student, teams.membersOf(student)))) {
            return Finding.TEAMS;
        }
        long witnesses = named.stream()
                .filter(student -> !finder.resemblesAStudent(student))
                .count();
        // One name may be a student's nickname, unless the header itself speaks of teams.
        int needed = teams.header().toLowerCase(Locale.ROOT).startsWith("team") ? 1 : 2;
        return witnesses >= needed
                        && others.stream()
                                .allMatch(student -> finder.ownersOf(student).size() == 1)
                ? Finding.TEAMS
                : Finding.UNKNOWN;
    }
}
