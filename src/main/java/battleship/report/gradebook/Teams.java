package battleship.report.gradebook;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.report.gradebook.Roster.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The groups that one column of a roster lists, which may be teams, under the names that a download gives them. */
final class Teams {
    /** Moodle escapes a name for HTML, and then drops what a file's name may not hold. */
    private static final Pattern DROPPED_BY_MOODLE = Pattern.compile("&?(?:amp|lt|gt|quot);|[&<>\"`|':\\\\/]");

    private final Sheet sheet;
    private final int column;
    private final String header;
    private final boolean fromMoodle;
    private final Map<String, List<Row>> members = new HashMap<>();

    Teams(Roster roster, int column, boolean fromMoodle) {
        this.sheet = roster.sheet();
        this.column = column;
        this.header = roster.headers().get(column);
        this.fromMoodle = fromMoodle;
        for (Row row : roster.rows()) {
            String key = keyOf(sheet.value(row.number(), column));
            // Elsewhere a bare number is as likely to be a student's.
            if (fromMoodle ? !key.isEmpty() : !key.matches("\\d*")) {
                members.computeIfAbsent(key, first -> new ArrayList<>()).add(row);
            }
        }
    }

    String header() {
        return header;
    }

    boolean isNamedBy(Student student) {
        return !membersOf(student).isEmpty();
    }

    boolean hasNoTeamFor(Row row) {
        return sheet.value(row.number(), column).isEmpty();
    }

    List<Row> membersOf(Student team) {
        String name = team.platform() == Platform.CLASSROOM ? Objects.requireNonNull(team.id()) : team.fullName();
        String first = Objects.requireNonNullElse(team.platform() == Platform.CLASSROOM ? team.otherId() : null, name);
        return members.getOrDefault(keyOf(name), members.getOrDefault(keyOf(first), List.of()));
    }

    /** False for teams whose names differ only in what a download drops. */
    boolean areOneTeam(List<Row> rows) {
        String name = sheet.value(rows.get(0).number(), column);
        return rows.stream().allMatch(row -> sheet.value(row.number(), column).equalsIgnoreCase(name));
    }

    private String keyOf(String name) {
        return fromMoodle
                ? Sheet.tidy(DROPPED_BY_MOODLE.matcher(name).replaceAll("").replace('_', ' '))
                        .toLowerCase(Locale.ROOT)
                : String.join("", PersonName.of(name).words());
    }
}
