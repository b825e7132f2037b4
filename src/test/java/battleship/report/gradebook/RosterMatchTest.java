package battleship.report.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterMatchTest {
    private static final String MOODLE = "_assignsubmission_file/a.py";
    private static final String TEAMS = """
            ID,Vollständiger Name,Status,Gruppe,Lab,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert
            Teilnehmer/in11,Ann Alder,Abgegeben,R&D: Blue_1,,"10,00",Ja,-
            Teilnehmer/in12,Bob Birch,Abgegeben,R&D: Blue_1,,"10,00",Ja,-
            Teilnehmer/in13,Cy Cedar,Abgegeben,Red,,"10,00",Ja,-
            Teilnehmer/in14,Di Dogwood,Abgegeben,Standard-Gruppe,,"10,00",Ja,-
            """;
    private static final String CANVAS = """
            Student,ID,SIS User ID,Section,Lab
            "Alder, Ann",101,102,A,
            "Birch, Bob",102,101,A,
            "Cedar, Cy",1,5001,A,
            """;

    @TempDir
    Path folder;

    @Test
    void aMoodleTeamsPointsGoToItsMembersAndNotToTheParticipantWithItsNumber() throws IOException {
        Filled filled =
                fill(TEAMS, "Ramp;D Blue 1_13" + MOODLE, "1", "Standard-Gruppe" + MOODLE, "2", "Gone_11" + MOODLE, "3");

        assertThat(filled.column("Lab")).containsExactly("1", "1", "", "2");
        assertThat(filled.remarks()).contains("Gone (points: 3): no row is in this team");
    }

    @Test
    void anOlderMoodleGivesEachMemberAFolder() throws IOException {
        assertThat(fill(TEAMS, "Red-Cy Cedar_13" + MOODLE, "1", "RD Blue 1-Teilnehmerin_12" + MOODLE, "2")
                        .column("Lab"))
                .containsExactly("", "2", "1", "");
    }

    @Test
    void aNumberThatMayBeATeamsIsNotEntered() throws IOException {
        Filled filled = fill(TEAMS, "Green_11" + MOODLE, "1");

        assertThat(filled.sheet()).isEqualTo(TEAMS);
        assertThat(filled.remarks()).contains("may be a team's").doesNotContain("handed in nothing");
    }

    @Test
    void blindMarkingGoesByTheParticipantsNumber() throws IOException {
        Filled filled = fill("""
                識別碼,狀態,Lab,最高成績,可以變更成績,最後修改
                參與者11,已繳交,,10.00,是,-
                參與者12,已繳交,,10.00,是,-
                """, "參與者_12" + MOODLE, "4");

        assertThat(filled.column("Lab")).containsExactly("", "4");
        assertThat(filled.remarks()).contains("handed in nothing:\n    參與者11");
    }

    @Test
    void aMarkerIsNoTeam() throws IOException {
        assertThat(fill("""
                Identifier,Full name,Status,Marker,Lab,Maximum Grade,Marking workflow state,Grade can be changed
                Participant 11,Li Wei,Submitted,Li Wei,,10.00,In marking,Yes
                Participant 12,Bob Birch,Submitted,Li Wei,,10.00,In marking,Yes
                """, "Li Wei_11" + MOODLE, "4").column("Lab")).containsExactly("4", "");
    }

    @Test
    void canvasTeamsAreSaidToBeTeams() throws IOException {
        Filled filled = fill(CANVAS, "team_1_101_5001_a.py", "1");

        assertThat(filled.sheet()).as("1 and 101 are both in the sheet").isEqualTo(CANVAS);

        filled = fill(CANVAS, "team_2_101_5001_a.py", "1");

        assertThat(filled.column("Lab")).containsExactly("1", "", "");
        assertThat(filled.remarks())
                .contains("seems to be teams'", "team_2: Alder, Ann")
                .doesNotContain("handed in nothing");
    }

    @Test
    void aColumnOfTeamsGivesEveryMemberThePoints() throws IOException {
        String sheet = "Name,Team,Lab\nAnn Alder,Team Red,\nBob Birch,Blue,\nCy Cedar,Team Red,\n";

        for (String file : List.of("teamred_101_5001_a.py", "Team Red.py", "lab-submissions/lab-team-red/a.py")) {
            assertThat(fill(sheet, file, "7").column("Lab")).as(file).containsExactly("7", "", "7");
        }
    }

    @Test
    void aGroupThatSharesAStudentsNameIsNoTeam() throws IOException {
        String sheet = "Name,Group,Lab\nAnna Alder,Tom,\nBen Birch,Anna,\nCy Cedar,Anna,\nThomas Dogwood,Tom,\n";
        Filled filled = fill(sheet, "anna.py", "1", "ben.py", "2", "cy.py", "3", "tom.py", "4");

        assertThat(filled.sheet()).isEqualTo(sheet);
        assertThat(filled.remarks()).contains("anna (points: 1): the column 'Group' has this name, but nothing proves");
        assertThat(fill(sheet, "anna.py", "1", "tom.py", "4").sheet()).isEqualTo(sheet);
        assertThat(fill(sheet, "tom.py", "4").sheet()).isEqualTo(sheet);
        assertThat(fill(sheet, "tom.py", "4", "Cy Cedar.py", "3").column("Lab")).containsExactly("", "", "3", "");
    }

    @Test
    void provenTeamsAreListedAndANameThatMayBeAStudentsIsLeftOut() throws IOException {
        String sheet = "Name,Group,Lab\nAnn Alder,Red,\nBo Green,Red,\nCy Cedar,Blue,\nDi Elm,Green,\nEd Fir,,\n";
        Filled filled = fill(sheet, "red.py", "1", "blue.py", "2", "green.py", "3", "Ed Fir.py", "4");

        assertThat(filled.column("Lab")).containsExactly("1", "1", "2", "", "4");
        assertThat(filled.remarks()).contains("work of teams:", "red, by the column 'Group': Ann Alder; Bo Green");
    }

    @Test
    void moodlesNumbersProveATeamThatIsNamedAfterItsMembers() throws IOException {
        String sheet = TEAMS.replace("R&D: Blue_1", "Ann Alder");

        assertThat(fill(sheet, "Ann Alder_13" + MOODLE, "1").column("Lab")).containsExactly("1", "1", "", "");
    }

    @Test
    void aShortCanvasIdBeforeAFileThatStartsWithANumberIsTheStudents() throws IOException {
        for (String file : List.of("cedarcy_1_5001_1_a.py", "cedarcy_1_5001_2026_a.py", "cedarcy_1_101_2026_a.py")) {
            Filled filled = fill(CANVAS, file, "7");

            assertThat(filled.column("Lab")).as(file).containsExactly("", "", "7");
            assertThat(filled.remarks()).doesNotContain("teams");
        }
    }

    @Test
    void aLoginIsMatchedOnlyAgainstLogins() throws IOException {
        String clone = "lab-submissions/lab-aalder/a.py";

        assertThat(fill("Name,Username,GitHub,Lab\nAnn,aalder,xyz,\nAl,al,https://github.com/AAlder,\n", clone, "3")
                        .column("Lab"))
                .containsExactly("", "3");
        assertThat(fill("Name,Username,Lab\nAnn,aalder,\n", clone, "3").remarks())
                .contains("0 students got", "no logins in a column named GitHub");
    }

    @Test
    void aSecondRepositoryLeavesTheRowEmptyUnlessItsNameIsALogin() throws IOException {
        String[] clones = {"lab-submissions/lab-ann/a.py", "1", "lab-submissions/lab-ann-1/a.py", "2"};
        Filled twice = fill("identifier,github_username,Lab\nAnn,ann,\n", clones);

        assertThat(twice.column("Lab")).containsExactly("");
        assertThat(twice.remarks()).contains("lab-ann (points: 1): ambiguous", "lab-ann-1 (points: 2): ambiguous");
        assertThat(fill("GitHub,Lab\nann,\nann-1,\n", clones).column("Lab")).containsExactly("1", "2");
    }

    @Test
    void anIdAndANameThatDisagreeEnterNobody() throws IOException {
        Filled filled = fill(CANVAS, "alderann_102_7_a.py", "1", "cedarcy_103_8_a.py", "2");

        assertThat(filled.sheet()).isEqualTo(CANVAS);
        assertThat(filled.remarks())
                .contains("row 3 has this id, but row 2 has this name", "row 4 has this name, but another id");
    }

    @Test
    void aFilesNameMustMeanOneStudentWhateverItIs() throws IOException {
        Filled filled = fill(CANVAS, "101.py", "1", "1.py", "2", "Bob Birch.py", "3", "5001.py", "4");

        assertThat(filled.column("Lab")).containsExactly("", "3", "4");
        assertThat(filled.remarks()).contains("fits rows 2, 3", "row 4 has it as a Canvas id");
    }

    @Test
    void aProgramAddedForAStudentWhoIsInTheDownloadIsLeftToTheTeacher() throws IOException {
        Filled filled = fill(
                CANVAS, "alderann_101_7_a.py", "1", "cedarcy_1_8_a.py", "", "Ann Alder.py", "2", "Bob Birch.py", "3");

        assertThat(filled.column("Lab")).containsExactly("", "3", "");
        assertThat(filled.remarks()).contains("also fits Ann Alder", "with no score:\n    cedarcy");
    }

    @Test
    void idsSurviveASpreadsheetAndATotalIsNoStudent() throws IOException {
        Filled filled = fill("Name,Student ID,Lab\nAnn,101.0,\nBob,7,\nAverage,,\n", "101.py", "1", "007.py", "2");

        assertThat(filled.column("Lab")).containsExactly("1", "2", "");
        assertThat(filled.remarks()).doesNotContain("Average");
    }

    /** A pass over the sheet for each student would take minutes. */
    @Test
    void theLargestRosterIsMatchedThoughHalfOfItShareOneName() throws IOException {
        int size = 40_000;
        Tree tree = new Tree(folder)
                .with(
                        "roster.csv",
                        IntStream.range(0, size)
                                .mapToObj(number -> nameOf(number) + ",\n")
                                .collect(Collectors.joining("", "Name,Lab\n", "")));
        List<Student> students = IntStream.range(0, size)
                .mapToObj(number -> Student.on(Platform.BRIGHTSPACE, nameOf(number), Integer.toString(number)))
                .toList();

        RosterMatch match = RosterMatch.of(students, new Roster(tree.path("roster.csv")));

        assertThat(match.rows()).hasSize(size / 2);
        assertThat(match.unmatched().get(students.get(0))).endsWith("fits rows 2, 4, 6, 8, 10 and 19,995 more");
    }

    private static String nameOf(int number) {
        return number % 2 == 0 ? "Li Wei" : "Ann A" + number;
    }

    private Filled fill(String roster, String... namesAndPoints) throws IOException {
        Map<String, String> files = new HashMap<>();
        for (int i = 0; i < namesAndPoints.length; i += 2) {
            files.put(namesAndPoints[i], namesAndPoints[i + 1]);
        }
        return Filled.of(folder, roster, "Lab", false, files);
    }
}
