package battleship.report.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.file.TempFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Makes up a class, writes its download and its sheet as a platform would, and checks each cell against who really did the
 * work. Every kind of id is drawn from the same few numbers, so they collide across kinds, and so do the teams' numbers.
 */
class ShuffledClassTest {
    private static final int PEOPLE = 8;
    private static final int TEAMS = 3;
    private static final List<String> FIRST = List.of("Ann", "Li", "Wei", "Núria");
    private static final List<String> LAST = List.of("Wei", "Li", "Alder");
    private static final List<String> MARKS = List.of("", "", "", "", "EX", "0", "9.00");

    /** The kinds without an id of their own can only be matched by name. */
    enum Course {
        CANVAS,
        CANVAS_TEAMS,
        MOODLE,
        MOODLE_BLIND,
        MOODLE_TEAMS,
        MOODLE_TEAMS_BY_MEMBER,
        BLACKBOARD,
        GRADESCOPE,
        CLASSROOM,
        BRIGHTSPACE,
        NAMED_FILES,
        /** The files have first names, and so do the tutors in the sheet's column of groups. */
        TUTOR_GROUPS,
        FILES_OF_TEAMS
    }

    private record Person(
            String first,
            String last,
            int platformId,
            int number,
            int username,
            int login,
            int team,
            String mark,
            boolean locked) {
        String name() {
            return first + " " + last;
        }

        String teamName() {
            return "Team " + (char) ('A' + team);
        }
    }

    @Property(seed = "21", tries = 400, shrinking = ShrinkingMode.OFF)
    void noCellGetsAnothersPointsAndNoFilledCellChanges(
            @ForAll Course course, @ForAll boolean replaceMarks, @ForAll Random random) throws IOException {
        List<Person> people = people(random, course.name().startsWith("MOODLE"));
        boolean byName = course == Course.BRIGHTSPACE || course == Course.NAMED_FILES || course == Course.TUTOR_GROUPS;
        // A sheet of one section lacks some who handed in. By name alone, nobody could tell such a namesake from the
        // row.
        List<Person> inSheet = shuffled(people, random).subList(0, byName ? PEOPLE : PEOPLE - random.nextInt(4));
        List<Integer> teamNumbers = ids(random);
        Map<String, String> files = new HashMap<>();
        Map<Person, String> earned = new HashMap<>();
        List<Person> matchable = new ArrayList<>();
        for (Person person : shuffled(people, random).subList(0, 2 + random.nextInt(PEOPLE - 1))) {
            if (!earned.containsKey(person)) {
                String points = "1." + (people.indexOf(person) + 1);
                List<Person> owners = course.name().contains("TEAMS")
                        ? people.stream()
                                .filter(other -> other.team == person.team)
                                .toList()
                        : List.of(person);
                owners.forEach(owner -> earned.put(owner, points));
                matchable.addAll(course == Course.CANVAS_TEAMS ? List.of(person) : owners);
                for (Person named : course == Course.MOODLE_TEAMS_BY_MEMBER ? owners : List.of(person)) {
                    files.put(fileOf(course, named, teamNumbers.get(named.team), files), points);
                }
            }
        }

        List<String> cells = fill(course, inSheet, replaceMarks, files);
        boolean teamsInSheet =
                earned.keySet().stream().allMatch(owner -> inSheet.stream().anyMatch(row -> row.team == owner.team));

        for (int row = 0; row < inSheet.size(); row++) {
            Person person = inSheet.get(row);
            boolean open = !person.locked && (person.mark.isEmpty() || (replaceMarks && !person.mark.equals("EX")));
            String own = open ? earned.getOrDefault(person, person.mark) : person.mark;
            boolean provable = course != Course.TUTOR_GROUPS && (course != Course.FILES_OF_TEAMS || teamsInSheet);
            boolean certain = provable && matchable.contains(person) && !(byName && hasNamesake(person, people));
            assertThat(cells.get(row))
                    .as("%s of %s from %s", person, inSheet, files)
                    .isIn(certain ? List.of(own) : List.of(own, person.mark));
        }
    }

    private static boolean hasNamesake(Person person, List<Person> people) {
        return people.stream()
                .anyMatch(other -> !other.equals(person)
                        && List.of(person.name(), person.last + " " + person.first)
                                .contains(other.name()));
    }

    private static List<Person> people(Random random, boolean withLocks) {
        List<List<Integer>> ids = List.of(ids(random), ids(random), ids(random), ids(random));
        return IntStream.range(0, PEOPLE)
                .mapToObj(each -> new Person(
                        shuffled(FIRST, random).get(0),
                        shuffled(LAST, random).get(0),
                        ids.get(0).get(each),
                        ids.get(1).get(each),
                        ids.get(2).get(each),
                        ids.get(3).get(each),
                        random.nextInt(TEAMS),
                        shuffled(MARKS, random).get(0),
                        withLocks && random.nextInt(6) == 0))
                .toList();
    }

    private static String fileOf(Course course, Person person, int teamNumber, Map<String, String> files) {
        String moodle = "_assignsubmission_file_a.py";
        String canvas = "_" + person.platformId + "_" + (5000 + files.size()) + "_a.py";
        return switch (course) {
            case CANVAS -> (person.last + person.first).toLowerCase(Locale.ROOT) + canvas;
            case CANVAS_TEAMS -> "team" + person.team + canvas;
            case MOODLE -> person.name() + "_" + person.platformId + moodle;
            case MOODLE_BLIND -> "Participant_" + person.platformId + moodle;
            case MOODLE_TEAMS -> person.teamName() + "_" + teamNumber + moodle;
            case MOODLE_TEAMS_BY_MEMBER -> person.teamName() + "-" + person.name() + "_" + person.platformId + moodle;
            case BLACKBOARD -> "Lab_" + person.username + "_attempt_2026-10-05-23-41-07_a.py";
            case CLASSROOM -> "lab-submissions/lab-" + person.login + "/a.py";
            case BRIGHTSPACE -> person.platformId + "-9 - " + person.name() + " - Oct 5, 2026 926 PM - a.py";
            case NAMED_FILES -> person.name() + ".py" + person.platformId;
            case TUTOR_GROUPS -> person.first + ".py" + person.platformId;
            case FILES_OF_TEAMS -> person.teamName() + ".py";
            case GRADESCOPE -> {
                files.merge(
                        "submission_metadata.yml",
                        "submission_%d:\n  :submitters:\n  - :name: %s\n    :sid: %d\n"
                                .formatted(person.platformId, person.name(), person.number),
                        String::concat);
                yield "submission_" + person.platformId + "/a.py";
            }
        };
    }

    private static List<String> fill(Course course, List<Person> rows, boolean replace, Map<String, String> files)
            throws IOException {
        // Name, platform id, student number, username, login, team, mark, and whether it can be changed.
        List<String> form =
                switch (course) {
                    case MOODLE ->
                        List.of(
                                "ID,Name,ID number,Status,Lab,Max,Open,Time",
                                "Participant %2$d,%1$s,%3$d,Sent,%7$s,10.00,%8$s,-");
                    case MOODLE_BLIND ->
                        List.of("ID,Stand,Lab,Max,Open,Time", "Participant %2$d,Sent,%7$s,10.00,%8$s,-");
                    case MOODLE_TEAMS, MOODLE_TEAMS_BY_MEMBER ->
                        List.of(
                                "ID,Nom,Estat,Grup,Lab,Max,Open,Time",
                                "Participant %2$d,%1$s,Sent,%6$s,%7$s,10.00,%8$s,-");
                    case TUTOR_GROUPS -> List.of("Name,Group,Lab", "%1$s,%9$s,%7$s");
                    case FILES_OF_TEAMS -> List.of("Name,Team,Lab", "%1$s,%6$s,%7$s");
                    default ->
                        List.of("Student,ID,SIS User ID,SIS Login ID,Section,GitHub,Lab", "%s,%d,%d,%d,A,%d,%7$s");
                };
        String sheet = rows.stream()
                .map(row -> form.get(1)
                        .formatted(
                                row.name(),
                                row.platformId,
                                row.number,
                                row.username,
                                row.login,
                                row.teamName(),
                                row.mark,
                                row.locked ? "No" : "Yes",
                                FIRST.get(row.team)))
                .collect(Collectors.joining("\n", form.get(0) + "\n", "\n"));
        Path folder = Files.createTempDirectory("shuffled");
        try {
            return Filled.of(folder, sheet, "Lab", replace, files).column("Lab");
        } finally {
            TempFiles.remove(folder);
        }
    }

    private static List<Integer> ids(Random random) {
        return shuffled(IntStream.range(101, 101 + PEOPLE).boxed().toList(), random);
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
