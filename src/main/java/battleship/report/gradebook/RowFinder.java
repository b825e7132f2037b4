package battleship.report.gradebook;

import battleship.io.message.Messages;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.report.gradebook.Roster.Row;
import battleship.report.gradebook.StudentId.Kind;
import battleship.report.gradebook.TeamProof.Finding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the rows that one submission belongs in: its team's, or the one with its id, or else the one with its name. */
final class RowFinder {
    /** The rows that a submission fits. */
    sealed interface Claim {
        List<Row> rows();
    }

    record Own(List<Row> rows) implements Claim {}

    /** The column with this header makes the rows a team. */
    record OfTeam(List<Row> rows, String header) implements Claim {}

    /** The submission cannot be entered in them. */
    record Doubtful(List<Row> rows, String reason) implements Claim {
        Doubtful(String reason) {
            this(List.of(), reason);
        }
    }

    private static final int MOST_NAMED = 5;

    private final Roster roster;
    private final RosterIndex index;
    private final PersonName participant;
    private final List<TeamProof> proofs;
    private final List<Teams> proven;

    /** Moodle writes a team's number where it would write a participant's, so the names must show which they are. */
    private final boolean numbersAreParticipants;

    /** The kinds of id that most files of a plain folder are named by. */
    private final Set<Kind> commonKinds;

    RowFinder(Roster roster, List<Student> students) {
        this.roster = roster;
        this.index = new RosterIndex(roster.rows());
        this.participant = PersonName.of(roster.worksheet()
                .map(moodle -> moodle.participant().replace("/", ""))
                .orElse(""));
        List<Student> moodles = from(Platform.MOODLE, students);
        this.proofs = roster.teamColumns().stream()
                .map(column -> TeamProof.of(new Teams(roster, column, !moodles.isEmpty()), students, this))
                .toList();
        this.proven = proofs.stream()
                .filter(proof -> proof.finding() == Finding.TEAMS)
                .map(TeamProof::teams)
                .toList();
        // No two teams have one name, but all participants do under blind marking.
        boolean blind = moodles.size() > 1
                && moodles.stream().map(Student::fullName).distinct().count() == 1;
        this.numbersAreParticipants = proven.isEmpty()
                && (blind || moodles.stream().filter(this::isIndividual).count() * 2 >= moodles.size());
        List<Student> files = from(Platform.NONE, students);
        Map<Kind, Long> found = files.stream()
                .flatMap(file -> StudentId.allOf(file).stream())
                .filter(id -> !index.with(id).isEmpty())
                .collect(Collectors.groupingBy(StudentId::kind, Collectors.counting()));
        this.commonKinds = found.keySet().stream()
                .filter(kind -> found.getOrDefault(kind, 0L) * 2 > files.size())
                .collect(Collectors.toSet());
    }

    Claim claimOf(Student student) {
        List<Row> byId = byId(student);
        List<Teams> named =
                proven.stream().filter(teams -> teams.isNamedBy(student)).toList();
        if (!named.isEmpty()) {
            return ofTeam(student, named, byId);
        }
        for (TeamProof proof : proofs) {
            boolean isOwn =
                    !confirmed(student).isEmpty() || (proof.finding() == Finding.INDIVIDUALS && isIndividual(student));
            if (proof.teams().isNamedBy(student) && !isOwn) {
                return unproven(proof.teams());
            }
        }
        if (student.platform() == Platform.NONE) {
            return ofFile(student, byId);
        }
        if (student.platform() == Platform.MOODLE && !proven.isEmpty() && !isIndividual(student)) {
            return new Doubtful("no row is in this team");
        }
        return byId.isEmpty() ? ofName(student) : ofId(student, byId);
    }

    private static Claim unproven(Teams teams) {
        return new Doubtful(
                "the column '" + teams.header() + "' has this name, but nothing proves that the work is a team's");
    }

    private Claim ofTeam(Student team, List<Teams> named, List<Row> byId) {
        Teams teams = named.get(0);
        List<Row> members = teams.membersOf(team);
        if (!teams.areOneTeam(members)
                || named.stream().anyMatch(other -> !other.membersOf(team).equals(members))) {
            return new Doubtful(members, "ambiguous, as it fits several teams");
        }
        if (resemblesAStudent(team)
                && !isVouchedFor(team, members)
                && !ownersOf(team).equals(members)) {
            return unproven(teams);
        }
        // Canvas gives the id of one member.
        return team.platform() == Platform.CANVAS
                        && !byId.isEmpty()
                        && byId.stream().noneMatch(members::contains)
                ? new Doubtful(members, byId.get(0).place() + " has this id, but another team")
                : new OfTeam(members, teams.header());
    }

    /** Nothing says whether a file's name is a name or an id, or of which kind, so all readings must agree. */
    private Claim ofFile(Student file, List<Row> byId) {
        List<Row> byName = index.named(nameOf(file));
        if (byId.isEmpty()) {
            return byName.isEmpty() ? new Doubtful(noRow(file)) : single(byName);
        }
        List<Kind> kinds = StudentId.allOf(file).stream()
                .filter(id -> !index.with(id).isEmpty())
                .map(StudentId::kind)
                .toList();
        List<Row> rows = RosterIndex.inOrder(Stream.concat(byId.stream(), byName.stream()));
        return rows.size() == 1
                        && byName.isEmpty()
                        && kinds.stream().allMatch(kind -> kind.isOfPlatform() && !commonKinds.contains(kind))
                ? new Doubtful(rows.get(0).place() + " has it as a "
                        + kinds.get(0).label() + ", which the other files are not named by")
                : single(rows);
    }

    private Claim ofId(Student student, List<Row> rows) {
        PersonName name = nameOf(student);
        List<Row> confirmed = confirmed(student);
        if (!confirmed.isEmpty() || rows.size() > 1) {
            return single(confirmed.isEmpty() ? rows : confirmed);
        }
        Row row = rows.get(0);
        if (student.platform() == Platform.MOODLE && !numbersAreParticipants) {
            return new Doubtful(row.place() + " has this number, but not this name, and the number may be a team's");
        }
        List<Row> namesakes = index.named(name);
        if (!namesakes.isEmpty()) {
            return new Doubtful(
                    rows, row.place() + " has this id, but " + namesakes.get(0).place() + " has this name");
        }
        return needsName(student, row)
                        && !row.name().words().isEmpty()
                        && !row.name().sharesAWordWith(name)
                ? new Doubtful(row.place() + " has this id, but another name")
                : new Own(rows);
    }

    /**
     * Whether the id alone proves too little. People mistype a student number, a teacher's own ID column may merely count the
     * rows, and the other reading of a name from Canvas may be a file's number.
     */
    private boolean needsName(Student student, Row row) {
        List<StudentId> ids = StudentId.allOf(student);
        return student.platform() == Platform.CANVAS
                ? roster.platform() != Platform.CANVAS || !row.ids().contains(ids.get(0))
                : ids.stream().filter(row.ids()::contains).allMatch(id -> id.kind() == Kind.NUMBER);
    }

    private Claim ofName(Student student) {
        List<Row> rows = index.named(nameOf(student));
        if (rows.isEmpty()) {
            return new Doubtful(noRow(student));
        }
        List<Kind> kinds =
                StudentId.allOf(student).stream().map(StudentId::kind).toList();
        return rows.size() == 1 && rows.get(0).ids().stream().anyMatch(id -> kinds.contains(id.kind()))
                ? new Doubtful(rows.get(0).place() + " has this name, but another id")
                : single(rows);
    }

    private String noRow(Student student) {
        List<StudentId> ids = StudentId.allOf(student);
        if (student.platform() == Platform.CLASSROOM) {
            return index.has(Kind.GITHUB)
                    ? "no row has this GitHub login"
                    : "the sheet has no logins in a column named GitHub";
        }
        if (ids.stream().noneMatch(id -> index.has(id.kind()))) {
            return roster.hasNames()
                    ? "no row has this name"
                    : "the sheet has no names"
                            + (ids.size() == 1 ? ", and no " + ids.get(0).kind().label() + "s" : "");
        }
        return roster.hasNames() ? "no row has this id or name" : "no row has this id, and the sheet has no names";
    }

    private static Claim single(List<Row> rows) {
        if (rows.size() == 1) {
            return new Own(rows);
        }
        return new Doubtful(
                rows,
                "ambiguous, as it fits rows "
                        + firstOf(rows.stream().map(row -> Integer.toString(row.number() + 1)), rows.size()));
    }

    /** A login that ends in a number is read as a second repository only if nobody has that login. */
    private List<Row> byId(Student student) {
        List<StudentId> ids = StudentId.allOf(student);
        return student.platform() == Platform.CLASSROOM
                        && !index.with(ids.get(0)).isEmpty()
                ? index.with(ids.get(0))
                : index.withAny(ids);
    }

    /** The rows of those whose own work it is; none for a team's. Canvas and Moodle number that too, so there it takes a name. */
    List<Row> ownersOf(Student student) {
        List<Row> confirmed = confirmed(student);
        if (!confirmed.isEmpty() || hasMoodleNumbers(student)) {
            return confirmed;
        }
        List<Row> named = index.named(nameOf(student));
        return named.isEmpty() && student.platform() != Platform.CANVAS ? byId(student) : named;
    }

    /** Whether its name could be short for a student's. */
    boolean resemblesAStudent(Student student) {
        return isIndividual(student)
                || index.hasPartsOf(PersonName.of(
                        student.platform() == Platform.CLASSROOM
                                ? Objects.requireNonNull(student.id())
                                : student.fullName()));
    }

    /**
     * Whether the platform's own id shows it to be these members' work. Moodle's worksheet has every participant's number, and
     * Canvas gives a team's work the id of a member.
     */
    boolean isVouchedFor(Student student, List<Row> members) {
        return !isIndividual(student)
                && (hasMoodleNumbers(student)
                        || (student.platform() == Platform.CANVAS
                                && byId(student).stream().anyMatch(members::contains)));
    }

    private boolean hasMoodleNumbers(Student student) {
        return student.platform() == Platform.MOODLE && index.has(Kind.MOODLE);
    }

    private boolean isIndividual(Student student) {
        return !ownersOf(student).isEmpty();
    }

    /** The rows that have both its id and its name. A plain file's name is only one of the two. */
    private List<Row> confirmed(Student student) {
        return student.platform() == Platform.NONE
                ? List.of()
                : byId(student).stream().filter(row -> bears(row, student)).toList();
    }

    /** Whether the row has the name that the download gives. Older Moodles put the team's name in front of a member's. */
    boolean bears(Row row, Student student) {
        PersonName name = nameOf(student);
        return name.matches(row.name())
                || bearsOtherReading(row, student)
                || (student.platform() == Platform.MOODLE && (name.includes(row.name()) || isAnonymous(student)));
    }

    /** The number that seems to end a name from Canvas may be the student's id. */
    private static boolean bearsOtherReading(Row row, Student student) {
        String id = student.otherId();
        String name = student.fullName();
        return id != null
                && name.endsWith("_" + id)
                && row.ids().contains(StudentId.of(Kind.CANVAS, id))
                && PersonName.of(name.substring(0, name.lastIndexOf('_'))).matches(row.name());
    }

    private boolean isAnonymous(Student student) {
        String name = student.fullName();
        return nameOf(student).matches(participant)
                || PersonName.of(name.substring(name.lastIndexOf('-') + 1)).matches(participant);
    }

    /** A repository's name is nobody's. */
    private static PersonName nameOf(Student student) {
        return PersonName.of(student.platform() == Platform.CLASSROOM ? "" : student.fullName());
    }

    private static List<Student> from(Platform platform, List<Student> students) {
        return students.stream()
                .filter(student -> student.platform() == platform)
                .toList();
    }

    /** Names the first few of {@code count} without looking at the rest, since thousands may be namesakes. */
    static String firstOf(Stream<String> names, int count) {
        return names.limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (count > MOST_NAMED ? " and " + Messages.number(count - MOST_NAMED) + " more" : "");
    }
}
